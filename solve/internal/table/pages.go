package table

import "sync"

// slabPages is the number of pages in a full slab, which comes to 12 to 20 MiB.
const slabPages = 256

// A supply cuts pages from slabs that are large enough for the system to map with
// huge pages. That spares each look-up most of a walk through the page tables.
type supply struct {
	sync.Mutex
	slab []uint64 // what is left of the last one
}

// page returns a page of the given number of words. It sets aside at most spare
// more words for later calls.
func (s *supply) page(words int, spare int64) []uint64 {
	s.Lock()
	defer s.Unlock()
	if len(s.slab) == 0 {
		s.slab = make([]uint64, words*int(min(slabPages, 1+max(spare, 0)/int64(words))))
		adviseHuge(s.slab)
	}
	page := s.slab[:words:words]
	s.slab = s.slab[words:]
	return page
}
