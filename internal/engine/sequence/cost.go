package sequence

import (
	"cmp"
	"slices"
)

// A cost ranks runs. Its terms are compared in order and less is better. None
// is clamped, so it tells plans apart on a board of any size.
type cost [costTerms]int

const (
	termCriticalLate = iota
	termLate         // weighted by priority
	termUnserved
	termLateness // weighted by priority
	termCriticalEnd
	termWaste // all waiting, and twice the finishing time
	termIntakeWait
	costTerms
)

var termNames = [costTerms]string{
	"critical deliveries late", "deliveries late", "deliveries not served", "time late",
	"when critical deliveries end", "waiting and finishing time", "waiting at intake",
}

func (c *cost) compare(other *cost) int { return slices.Compare(c[:], other[:]) }

// A tally is the cost of the jobs booked so far, less the finishing time.
type tally struct {
	terms  cost
	finish int
}

func (c *tally) count(t *task, at *trial) {
	if at.end > t.due {
		c.terms[termLate] += t.weight
		if t.critical {
			c.terms[termCriticalLate]++
		}
	}
	if !at.served() {
		c.terms[termUnserved]++
		return
	}
	if t.critical {
		c.terms[termCriticalEnd] += at.end
	}
	intake := t.intakeWait(at.start)
	c.terms[termLateness] += t.weight * max(0, at.end-t.due)
	c.terms[termIntakeWait] += intake
	c.terms[termWaste] += intake + t.queueWait(at.start, at.end)
	c.finish = max(c.finish, at.end)
}

func (c *tally) cost() cost {
	total := c.terms
	total[termWaste] += 2 * c.finish
	return total
}

// A rank orders plans: by their worst disrupted run, then by their normal run,
// then by how few jobs they move.
type rank struct {
	worst, normal cost
	moved         int
}

func (r *rank) compare(other *rank) int {
	return cmp.Or(r.compareRuns(other), r.moved-other.moved)
}

func (r *rank) compareRuns(other *rank) int {
	return cmp.Or(r.worst.compare(&other.worst), r.normal.compare(&other.normal))
}

// include takes in the cost on the i-th floor, of which the first is normal.
func (r *rank) include(i int, c cost) {
	if i == 0 {
		r.normal = c
	} else if c.compare(&r.worst) > 0 {
		r.worst = c
	}
}

// An Outlook is one order's normal run beside its worst disrupted one. With no
// disruption to test, the two are the same.
type Outlook struct {
	Normal    Run `json:"normal"`
	Disrupted Run `json:"disrupted"`
}

// Outlook runs order normally and under each disruption in turn.
func (d Day) Outlook(order []string, against []Disruption) Outlook {
	normal := d.Evaluate(order, Disruption{})
	outlook := Outlook{normal, normal}
	for i, disruption := range against {
		if run := d.Evaluate(order, disruption); i == 0 || run.cost.compare(&outlook.Disrupted.cost) > 0 {
			outlook.Disrupted = run
		}
	}
	return outlook
}

// Compare is negative when o is the better plan, positive when other is, and
// zero when nothing tells them apart. It also names what decided.
func (o Outlook) Compare(other Outlook) (sign int, decidedBy string) {
	for _, runs := range [][2]Run{{o.Disrupted, other.Disrupted}, {o.Normal, other.Normal}} {
		for term, name := range termNames {
			if sign := cmp.Compare(runs[0].cost[term], runs[1].cost[term]); sign != 0 {
				if runs[0].Disruption == "" {
					return sign, name + " in the normal run"
				}
				return sign, name + " when disrupted"
			}
		}
	}
	return 0, ""
}
