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
	groups := groupByCulprit(hits)
	problems := relate(groups, hits)
	for g := range groups {
		if leader := problems.leader(g); leader != g {
			groups[leader].Hits = append(groups[leader].Hits, groups[g].Hits...)
			groups[g].Hits = nil
		}
	}
	groups = slices.DeleteFunc(groups, func(g Group) bool { return g.Hits == nil })
	for _, group := range groups {
		slices.SortFunc(group.Hits, func(i, j int) int {
			return cmp.Or(cmp.Compare(hits[j].Depth, hits[i].Depth), cmp.Compare(i, j))
		})
	}
	slices.SortStableFunc(groups, largestFirst)
	return groups
}

func largestFirst(x, y Group) int { return cmp.Compare(len(y.Hits), len(x.Hits)) }

// relate joins the groups whose hits lie side by side or repeat a pattern.
func relate(groups []Group, hits []Hit) sets {
	groupOf := make([]int, len(hits))
	boxes := make([]geom.Box, len(hits))
	for g, group := range groups {
		for _, i := range group.Hits {
			groupOf[i], boxes[i] = g, hits[i].Box
		}
	}
	related, tree := newSets(len(groups)), bvh.New(boxes)
	firstOfPattern := map[pattern]int{}
	for i, hit := range hits {
		own := groupOf[i]
		tree.Search(hit.Box.Grow(neighbourhood), func(j int) bool {
			if related.leader(own) != related.leader(groupOf[j]) && alike(hit, hits[j]) {
				related.join(own, groupOf[j])
			}
			return true
		})
		if p, repeats := patternOf(hit, groups[own].Culprit); repeats {
			if _, known := firstOfPattern[p]; !known {
				firstOfPattern[p] = own
			}
			related.join(own, firstOfPattern[p])
		}
	}
	return related
}

// A pattern is a type of product that hits one class of thing on one storey.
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
		blameB := counts[hit.B] > counts[hit.A]
		if isService(hit.A) != isService(hit.B) {
			blameB = isService(hit.B)
		}
		culprit := hit.A
		if blameB {
			culprit = hit.B
		}
		if _, known := position[culprit]; !known {
			position[culprit] = len(groups)
			groups = append(groups, Group{Culprit: culprit})
		}
		group := &groups[position[culprit]]
		group.Hits = append(group.Hits, i)
	}
	slices.SortStableFunc(groups, largestFirst)
	return groups
}

func isService(e *building.Element) bool { return building.RoleOf(e) == building.Service }
