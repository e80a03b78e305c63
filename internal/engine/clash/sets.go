package clash

// sets divides the numbers from zero into disjoint sets, each led by its least.
// It holds, for each number, a lesser one of its set, or itself if it leads.
type sets []int

// newSets puts each of count numbers in a set of its own.
func newSets(count int) sets {
	s := make(sets, count)
	for i := range s {
		s[i] = i
	}
	return s
}

func (s sets) leader(i int) int {
	for s[i] != i {
		s[i] = s[s[i]]
		i = s[i]
	}
	return i
}

func (s sets) join(i, j int) {
	i, j = s.leader(i), s.leader(j)
	s[max(i, j)] = min(i, j)
}
