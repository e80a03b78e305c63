package readiness

import "slices"

// FindCycle returns a loop of predecessors, each waiting for the next and the
// first repeated at the end, or nil if there is none.
func FindCycle(packages []Package) []string {
	index := make(map[string]int, len(packages))
	for i := range packages {
		index[Key(packages[i].ID)] = i
	}
	const onPath, finished = 1, 2
	marks := make([]uint8, len(packages))
	var path []int
	var visit func(i int) []int
	visit = func(i int) []int {
		switch marks[i] {
		case finished:
			return nil
		case onPath:
			return append(path[slices.Index(path, i):], i)
		}
		marks[i], path = onPath, append(path, i)
		for _, id := range packages[i].Predecessors {
			if next, known := index[Key(id)]; known {
				if loop := visit(next); loop != nil {
					return loop
				}
			}
		}
		marks[i], path = finished, path[:len(path)-1]
		return nil
	}
	for i := range packages {
		if loop := visit(i); loop != nil {
			ids := make([]string, len(loop))
			for j, member := range loop {
				ids[j] = packages[member].ID
			}
			return ids
		}
	}
	return nil
}
