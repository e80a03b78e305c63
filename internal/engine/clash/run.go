package clash

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/bvh"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// Mode is what a test looks for.
type Mode string

// The three kinds of test.
const (
	Hard      Mode = "hard"      // overlaps deeper than the tolerance
	Clearance Mode = "clearance" // gaps narrower than the tolerance, and overlaps
	Duplicate Mode = "duplicate" // the same shape twice, to within the tolerance
)

// A Rule is what counts as a hit.
type Rule struct {
	Mode      Mode
	Tolerance geom.Metres
	// MaxHits stops a run with ErrTooManyHits. Zero sets no limit.
	MaxHits int
}

// ErrTooManyHits says that a run passed its rule's MaxHits.
var ErrTooManyHits = errors.New("the test finds more hits than its limit")

// A Hit is one pair that breaks a rule. A is from the first selection.
type Hit struct {
	A, B *building.Element
	Contact
}

// Run tests each element of first against each of second. The two may share
// elements: none is tested against itself, and no pair twice. Elements joined
// by a port are meant to meet, so they can only be duplicates.
func Run(ctx context.Context, first, second []*building.Element, rule Rule) ([]Hit, error) {
	pairs := candidates(first, second, rule)
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)

	var next, count atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(pairs)) {
		workers.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(pairs)) && ctx.Err() == nil; i = next.Add(1) - 1 {
				if pairs[i].test(rule) && count.Add(1) == int64(rule.MaxHits)+1 && rule.MaxHits > 0 {
					stop(ErrTooManyHits)
				}
			}
		})
	}
	workers.Wait()
	if err := context.Cause(ctx); err != nil {
		return nil, err
	}

	hits := make([]Hit, 0, count.Load())
	for _, p := range pairs {
		if p.contact != nil {
			hits = append(hits, Hit{p.a.element, p.b.element, *p.contact})
		}
	}
	slices.SortStableFunc(hits, func(x, y Hit) int {
		return cmp.Or(cmp.Compare(x.A.GUID, y.A.GUID), cmp.Compare(x.B.GUID, y.B.GUID))
	})
	return hits, nil
}

// A subject is an element under test. Its body lives from its first pair to its
// last, so a run over a large model holds few at a time.
type subject struct {
	element  *building.Element
	inFirst  int // its position in the first selection, counted from 1
	inSecond bool
	waiting  atomic.Int32
	once     sync.Once
	body     *Body
}

func (s *subject) acquire() *Body {
	s.once.Do(func() { s.body = NewBody(s.element.Parts) })
	return s.body
}

func (s *subject) release() {
	if s.waiting.Add(-1) == 0 {
		s.body = nil
	}
}

type pair struct {
	a, b    *subject
	contact *Contact
}

func (p *pair) test(rule Rule) bool {
	a, b := p.a.acquire(), p.b.acquire()
	defer p.a.release()
	defer p.b.release()
	contact, hit := rule.apply(a, b)
	if hit {
		p.contact = &contact
	}
	return hit
}

func (r Rule) apply(a, b *Body) (Contact, bool) {
	switch r.Mode {
	case Clearance:
		contact, near := a.Gap(b, r.Tolerance)
		if near && contact.Gap == 0 {
			if overlap, ok := a.Overlap(b, depthPrecision); ok {
				return overlap, true
			}
		}
		return contact, near
	case Duplicate:
		return Contact{Point: a.box.Centre(), Box: a.box}, a.Doubles(b, r.Tolerance)
	default:
		return a.Overlap(b, r.Tolerance)
	}
}

// admits is the test on boxes alone that a pair must pass first.
func (r Rule) admits(a, b *building.Element) bool {
	switch r.Mode {
	case Duplicate:
		return sameBox(a.Box, b.Box, float64(r.Tolerance)+2*leastTolerance)
	case Clearance:
		return !joined(a, b)
	default:
		return interlock(a.Box, b.Box, float64(r.Tolerance)) && !joined(a, b)
	}
}

func joined(a, b *building.Element) bool {
	return slices.ContainsFunc(a.Ports, func(port building.Port) bool { return port.Neighbour != "" && port.Neighbour == b.GUID })
}

func candidates(first, second []*building.Element, rule Rule) []pair {
	subjects := make(map[*building.Element]*subject, len(first)+len(second))
	of := func(element *building.Element) *subject {
		if subjects[element] == nil {
			subjects[element] = &subject{element: element}
		}
		return subjects[element]
	}
	for i, element := range first {
		of(element).inFirst = i + 1
	}
	boxes := make([]geom.Box, len(second))
	for i, element := range second {
		of(element).inSecond = true
		boxes[i] = element.Box
		if len(element.Parts) == 0 {
			boxes[i] = geom.EmptyBox()
		}
	}

	tree := bvh.New(boxes)
	var pairs []pair
	for _, element := range first {
		if len(element.Parts) == 0 {
			continue
		}
		a := subjects[element]
		tree.Search(element.Box.Grow(float64(rule.Tolerance)+leastTolerance), func(i int) bool {
			b := subjects[second[i]]
			seen := a.inSecond && b.inFirst > 0 && b.inFirst <= a.inFirst
			if !seen && rule.admits(a.element, b.element) {
				a.waiting.Add(1)
				b.waiting.Add(1)
				pairs = append(pairs, pair{a: a, b: b})
			}
			return true
		})
	}
	return pairs
}
