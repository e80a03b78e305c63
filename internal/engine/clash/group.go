package clash

import (
	"cmp"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/bvh"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// A Group is one problem: hits that one change is likely to clear.
type Group struct {
	// Culprit is the element with the most hits in the group.
	Culprit *building.Element
	// Hits are positions in the slice that was grouped, deepest first.
	Hits []int
}

// neighbourhood is how close like hits must be to count as one problem.
const neighbourhood = 0.5

// GroupHits gathers hits into problems, largest first. It does so in three steps.
// An element that hits many others is one problem, as a duct through twelve
// joists is. Then problems of the same kind that lie side by side on a storey
// are one, as a rack of pipes through a wall is. So is one type of product that
// hits the same kind of thing all over a storey, as sockets sunk in walls do.
func GroupHits(hits []Hit) []Group {
	stars := groupByCulprit(hits)
	leader := make([]int, len(stars))
	starOf := make([]int, len(hits))
	boxes := make([]geom.Box, len(hits))
	for s, star := range stars {
		leader[s] = s
		for _, i := range star.Hits {
			starOf[i], boxes[i] = s, hits[i].Box
		}
	}
	find := func(s int) int {
		for leader[s] != s {
			leader[s] = leader[leader[s]]
			s = leader[s]
		}
		return s
	}
	join := func(i, j int) {
		x, y := find(starOf[i]), find(starOf[j])
		leader[max(x, y)] = min(x, y)
	}
	tree := bvh.New(boxes)
	firstOfPattern := map[pattern]int{}
	for i, hit := range hits {
		tree.Search(boxes[i].Grow(neighbourhood), func(j int) bool {
			if find(starOf[i]) != find(starOf[j]) && alike(hit, hits[j]) {
				join(i, j)
			}
			return true
		})
		if p, repeats := patternOf(hit, stars[starOf[i]].Culprit); repeats {
			if _, known := firstOfPattern[p]; !known {
				firstOfPattern[p] = i
			}
			join(i, firstOfPattern[p])
		}
	}

	for s := range stars {
		if root := find(s); root != s {
			stars[root].Hits = append(stars[root].Hits, stars[s].Hits...)
			stars[s].Hits = nil
		}
	}
	groups := slices.DeleteFunc(stars, func(g Group) bool { return g.Hits == nil })
	for _, group := range groups {
		slices.SortFunc(group.Hits, func(i, j int) int {
			return cmp.Or(cmp.Compare(hits[j].Depth, hits[i].Depth), cmp.Compare(i, j))
		})
	}
	slices.SortStableFunc(groups, func(x, y Group) int { return cmp.Compare(len(y.Hits), len(x.Hits)) })
	return groups
}

type pattern struct{ product, victim, storey string }

// patternOf reports false for a piece of a run, which has a route of its own to
// mend however many others are of its type.
func patternOf(hit Hit, culprit *building.Element) (pattern, bool) {
	victim := hit.A
	if victim == culprit {
		victim = hit.B
	}
	inRun := IsClass(culprit, "FlowSegment") || IsClass(culprit, "FlowFitting")
	return pattern{culprit.Type, bareClass(victim.Class), culprit.Storey}, culprit.Type != "" && !inRun
}

func alike(x, y Hit) bool { return sameKind(x.A, y.A) && sameKind(x.B, y.B) }

func sameKind(a, b *building.Element) bool {
	if a.Storey != b.Storey {
		return false
	}
	return a.System != "" && a.System == b.System || bareClass(a.Class) == bareClass(b.Class)
}

// groupByCulprit gives each hit to whichever of its elements has more hits, and
// returns the groups largest first. A slab that forty separate pipes pierce is
// not one problem, so the host of a service is never the culprit.
func groupByCulprit(hits []Hit) []Group {
	counts := map[*building.Element]int{}
	for _, hit := range hits {
		counts[hit.A]++
		counts[hit.B]++
	}
	var groups []Group
	position := map[*building.Element]int{}
	for i, hit := range hits {
		culprit := hit.A
		if a, b := isService(hit.A), isService(hit.B); b && !a || a == b && counts[hit.B] > counts[hit.A] {
			culprit = hit.B
		}
		if _, known := position[culprit]; !known {
			position[culprit] = len(groups)
			groups = append(groups, Group{Culprit: culprit})
		}
		group := &groups[position[culprit]]
		group.Hits = append(group.Hits, i)
	}
	slices.SortStableFunc(groups, func(x, y Group) int { return cmp.Compare(len(y.Hits), len(x.Hits)) })
	return groups
}

func isService(e *building.Element) bool { return building.RoleOf(e) == building.Service }
