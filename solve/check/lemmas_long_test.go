//go:build long

package check

import "testing"

func TestLemmasAtLength(t *testing.T) { testLemmas(t, 8000) }

func TestFamiliesAtLength(t *testing.T) { testFamilies(t, 3000) }
