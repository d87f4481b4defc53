//go:build long

package rules_test

// effort multiplies the number of random games in a test.
const effort = 8
