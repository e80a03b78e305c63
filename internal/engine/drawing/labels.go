package drawing

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// longestMark tells a mark such as "B14" from an exporter's description.
const longestMark = 14

// labels names every room, and each service or structural member that has a
// short name of its own.
func labels(shapes []Shape) []Label {
	owner := map[string]string{}
	shared := map[string]bool{}
	for i := range shapes {
		if guid, known := owner[shapes[i].Name]; known && guid != shapes[i].GUID {
			shared[shapes[i].Name] = true
		}
		owner[shapes[i].Name] = shapes[i].GUID
	}
	var found []Label
	labelled := map[string]bool{}
	for i := range shapes {
		s := &shapes[i]
		text := strings.TrimSpace(s.Name)
		marked := (s.Role == building.Service || s.Role == building.Structure) && !shared[s.Name] && utf8.RuneCountInString(text) <= longestMark
		if text == "" || len(s.Outlines) == 0 || labelled[s.GUID] || s.Layer != Room && !marked {
			continue
		}
		labelled[s.GUID] = true
		label := Label{Text: text, GUID: s.GUID, Layer: s.Layer, Role: s.Role}
		outline := slices.MaxFunc(s.Outlines, func(a, b geom.Polygon) int { return cmp.Compare(a.SignedArea(), b.SignedArea()) })
		label.At, label.Width = widestSpan(outline)
		if s.Layer != Room {
			label.Angle, label.Width = longestSide(outline)
		}
		found = append(found, label)
	}
	return found
}

func roomName(space *building.Element) string {
	if strings.Contains(space.LongName, space.Name) {
		return space.LongName
	}
	return strings.TrimSpace(space.Name + " " + space.LongName)
}

// widestSpan returns the middle and width of the widest stretch at half the
// outline's height, which lies inside it even if it is L-shaped.
func widestSpan(outline geom.Polygon) (geom.Point, geom.Metres) {
	bounds := noRect().extend(outline)
	middle, widest := bounds.Min.Lerp(bounds.Max, 0.5), 0.0
	xs := crossingsAt(outline, middle.Y)
	slices.Sort(xs)
	for i := 1; i < len(xs); i += 2 {
		if width := xs[i] - xs[i-1]; width > widest {
			middle.X, widest = (xs[i]+xs[i-1])/2, width
		}
	}
	return middle, geom.Metres(widest)
}

// longestSide returns the angle and length of that side. A squat outline, such
// as a column's, is labelled level.
func longestSide(outline geom.Polygon) (float64, geom.Metres) {
	angle, longest := 0.0, 0.0
	for i, a := range outline {
		if b := outline[(i+1)%len(outline)]; a.DistanceTo(b) > longest {
			angle, longest = math.Atan((b.Y-a.Y)/(b.X-a.X)), a.DistanceTo(b)
		}
	}
	if longest*longest < 2*outline.Area() {
		angle = 0
	} else if angle < -math.Pi/2+0.01 {
		angle += math.Pi
	}
	return angle, geom.Metres(longest)
}
