// Package python holds no Go code but a test. Its check.py is a second checker, in plain
// Python 3, for certificates of the minimum degree games and the Hamiltonian games:
//
//	python3 solve/check/python/check.py FILE...
//
// It follows docs/certificates.md and shares no code with package check. With the build
// tag tools, the test compares the two on valid and damaged files.
package python
