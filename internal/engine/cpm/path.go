package cpm

import "slices"

// slack returns the successor's working time between a link's bound and the end that it holds.
func (p *Pass) slack(link int32) Minutes {
	e := p.edge(link)
	return p.nodes[e.to].calendar.Work(p.bound(link), p.early[e.to].at(e.toStart))
}

func (p *Pass) drives(link int32) bool {
	e := p.edge(link)
	if !e.forward {
		return false
	}
	v := &p.nodes[e.to]
	if !v.special {
		return p.slack(link) <= 0
	}
	// A delay or a crew's calendar stands between the bound and the date.
	bounds := p.earlyBounds(e.to)
	a := &p.Schedule.Activities[e.to]
	return p.slack(link) <= 0 || (e.toStart && p.bound(link) == bounds.start && (a.Delay != 0 || len(a.Crews) > 0))
}

// MarkLongest sets marks[i] for the activities on the longest path to the
// given one, or to the project's finish for None, and clears the rest.
func (p *Pass) MarkLongest(to int, marks []bool) {
	clear(marks)
	stack := p.stack[:0]
	for _, i := range p.order {
		if int(i) == to || (to == None && !p.nodes[i].complete && p.early[i].finish == p.finish) {
			marks[i] = true
			stack = append(stack, i)
		}
	}
	for len(stack) > 0 {
		i := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, link := range p.incoming.of(i) {
			if from := p.edge(link).from; !marks[from] && p.drives(link) {
				marks[from] = true
				stack = append(stack, from)
			}
		}
	}
}

// A PathStep is an activity on a driving path, and the link that leads into it.
type PathStep struct {
	Activity int
	Link     int // None for the first step
}

// DrivingPath returns one chain of links without slack that ends at activity
// to, or at the project's finish for None, earliest first. It leaves out
// finished work at its head.
func (p *Pass) DrivingPath(to int) []PathStep {
	if to == None {
		to = p.last()
	}
	var path []PathStep
	for to != None {
		step := PathStep{Activity: to, Link: p.driver(int32(to))}
		path = append(path, step)
		to = None
		if step.Link != None {
			to = int(p.edge(int32(step.Link)).from)
		}
	}
	for len(path) > 1 && p.nodes[path[len(path)-1].Activity].complete {
		path = path[:len(path)-1]
		path[len(path)-1].Link = None
	}
	slices.Reverse(path)
	return path
}

// last returns the open activity that finishes the project, or None.
func (p *Pass) last() int {
	for _, i := range slices.Backward(p.order) {
		if !p.nodes[i].complete && p.early[i].finish == p.finish {
			return int(i)
		}
	}
	return None
}

// driver returns a driving link into an activity, or None. Open work that was
// not merely slid up to it is the better explanation.
func (p *Pass) driver(i int32) int {
	best, bestRank := None, 0
	for _, link := range p.incoming.of(i) {
		if !p.drives(link) {
			continue
		}
		from := &p.Schedule.Activities[p.edge(link).from]
		rank := 3
		if from.Status == Complete {
			rank = 2
		} else if from.Has(AsLateAsPossible) {
			rank = 1
		}
		if rank > bestRank {
			best, bestRank = int(link), rank
		}
	}
	return best
}
