package mep

import (
	"fmt"
	"math"
)

// A Strategy is the idea behind a proposal.
type Strategy string

// The strategies. Left and right are as seen along the run's points.
const (
	Under   Strategy = "under"
	Over    Strategy = "over"
	Left    Strategy = "left"
	Right   Strategy = "right"
	Around  Strategy = "around" // more than one offset, or one in two planes
	Flatter Strategy = "flatter"
	Split   Strategy = "split"
	Move    Strategy = "move_other" // the other service gives way
	Opening Strategy = "opening"
)

// MaxPoints is the most points that a centreline may have.
const MaxPoints = 64

// A Proposal is one way out of a clash. Points alone make a whole proposal:
// the checker reads neither Strategy, Title nor Replaces.
type Proposal struct {
	Strategy Strategy `json:"strategy,omitempty"`
	Title    string   `json:"title,omitempty"`
	Points   []Point  `json:"points,omitempty" doc:"The centreline's corners in world metres, with both ends on the run"`
	Section  *Section `json:"section,omitempty" doc:"Only if it differs from the run's"`
	Twin     []Point  `json:"twin,omitempty" doc:"The second centreline of a split, between the same ends"`
	Through  []string `json:"through,omitempty" doc:"GlobalIds of the walls, slabs or beams to make an opening in"`
	Element  string   `json:"element,omitempty" doc:"GlobalId of the other service, if that is what moves"`
	Replaces []string `json:"replaces,omitempty" doc:"GlobalIds of the elements that are cut or taken out"`
}

// Validate refuses what cannot be measured at all.
func (p Proposal) Validate() error {
	if len(p.Points) == 0 && len(p.Twin) == 0 && len(p.Through) > 0 {
		return nil
	}
	if err := validatePoints("route", p.Points); err != nil {
		return err
	}
	if len(p.Twin) > 0 {
		if err := validatePoints("twin", p.Twin); err != nil {
			return err
		}
	}
	if p.Section != nil {
		return p.Section.validate()
	}
	return nil
}

func validatePoints(name string, points []Point) error {
	const longestLeg = 200.0
	if len(points) < 2 || len(points) > MaxPoints {
		return fmt.Errorf("the %s has %d points; give from 2 to %d", name, len(points), MaxPoints)
	}
	for i, p := range points {
		if !isFinite(p[:]...) {
			return fmt.Errorf("point %d of the %s is not a position", i+1, name)
		}
		if leg := p.Vec().Sub(points[max(i-1, 0)].Vec()).Length(); leg > longestLeg {
			return fmt.Errorf("point %d of the %s is %.0f m from the one before; give metres, with no leg over %.0f", i+1, name, leg, longestLeg)
		}
	}
	return nil
}

func isFinite(values ...float64) bool {
	for _, value := range values {
		if !(math.Abs(value) < 1e9) {
			return false
		}
	}
	return true
}
