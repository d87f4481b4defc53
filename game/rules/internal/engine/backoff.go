package engine

// A backoff has something that can fail be tried less often while it mostly does.
type backoff struct{ asked, tries, successes int }

// due reports whether to try: at first, as long as each success has taken at most so many
// tries, and otherwise now and then.
func (b *backoff) due(first, each int) bool {
	b.asked++
	return b.tries < first+each*b.successes || b.asked%128 == 0
}

// note records a try, and returns its success.
func (b *backoff) note(success bool) bool {
	b.tries++
	if success {
		b.successes++
	}
	return success
}
