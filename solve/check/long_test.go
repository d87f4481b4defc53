//go:build long

package check_test

import "testing"

func TestManyMutations(t *testing.T) { testMutations(t, 10000) }
