package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
)

// A Formation says how a set of pieces should stand together.
type Formation struct {
	Pieces   []string
	Shape    string // row, column, grid, or keep for their present places
	Gap      layout.Cm
	Align    string // start, centre or end, across the run
	Columns  int    // of a grid; about square if zero
	Rotation *int   // every piece faces this way
	Toward   *layout.Point
	Turn     int // degrees by which the whole set turns
	Centre   *layout.Point
	Wall     *layout.Wall // the set stands against it, facing the room
}

// A Formed is where a formation ended up.
type Formed struct {
	Pieces []layout.Piece
	Legal  bool // if not, Pieces is the formation just as it was asked for
	Slid   layout.Cm
	Turned bool // a quarter turn more than was asked, to fit
	Tried  int
}

// Form lays the pieces out together and slides them as one to the nearest legal
// place. If nothing fixes the way they face, it also tries a quarter turn.
func Form(room *layout.Room, overrides []rules.Override, f Formation) Formed {
	b := newBoard(room, overrides)
	set := make([]*layout.Item, len(f.Pieces))
	for i, id := range f.Pieces {
		set[i] = &b.items[b.index(id)]
	}
	centre := extent(set).Centre()
	if f.Centre != nil {
		centre = *f.Centre
	}
	f.shape(set, centre)
	turnAsOne(set, f.Turn)
	if f.Wall != nil {
		centre = f.Wall.Middle().Step(f.Wall.Inward, extent(set).Reach(f.Wall.Inward))
	}
	shift(set, centre.Sub(extent(set).Centre()))
	formed := Formed{Pieces: piecesOf(room, set)}
	formed.Slid, formed.Tried, formed.Legal = b.slide(set, f.Pieces)
	if mayTurn := f.Rotation == nil && f.Toward == nil && f.Wall == nil; mayTurn && !formed.Legal {
		turnAsOne(set, 90)
		slid, tried, legal := b.slide(set, f.Pieces)
		formed = Formed{Pieces: formed.Pieces, Legal: legal, Slid: slid, Turned: legal, Tried: formed.Tried + tried}
	}
	if formed.Legal {
		formed.Pieces = piecesOf(room, set)
	}
	return formed
}

func piecesOf(room *layout.Room, set []*layout.Item) []layout.Piece {
	pieces := make([]layout.Piece, len(set))
	for i, it := range set {
		pieces[i] = withPose(room.Pieces[room.Index(it.ID)], it.Pose())
	}
	return pieces
}

func extent(set []*layout.Item) layout.Rect {
	box := set[0].Box
	for _, it := range set[1:] {
		box = box.Union(it.Box)
	}
	return box
}

func shift(set []*layout.Item, by layout.Point) {
	for _, it := range set {
		it.MoveTo(it.PoseAt(it.Centre.Add(by), it.Rotation))
	}
}

func turnAsOne(set []*layout.Item, degrees int) {
	pivot := extent(set).Centre()
	for _, it := range set {
		it.MoveTo(it.PoseAt(pivot.Add(it.Centre.Sub(pivot).Turned(float64(degrees))), (it.Rotation+degrees)%360))
	}
}

// shape turns each piece and puts the set in its rows and columns.
func (f Formation) shape(set []*layout.Item, centre layout.Point) {
	align := map[string]layout.Cm{"start": 0, "centre": 0.5, "": 0.5, "end": 1}[f.Align]
	for _, it := range set {
		rotation := it.Rotation
		switch {
		case f.Rotation != nil:
			rotation = *f.Rotation
		case f.Toward != nil && f.Shape == "keep":
			rotation = layout.RotationToward(f.Toward.Sub(it.Centre))
		case f.Toward != nil:
			rotation = layout.RotationToward(f.Toward.Sub(centre))
		case f.Wall != nil:
			rotation = layout.RotationToward(f.Wall.Inward)
		}
		it.MoveTo(it.PoseAt(it.Centre, rotation))
	}
	if f.Wall != nil && f.Shape != "keep" && f.Shape != "grid" {
		f.Shape = "row"
		if f.Wall.Inward.X.Abs() > f.Wall.Inward.Y.Abs() {
			f.Shape = "column"
		}
		align = (1 - (f.Wall.Inward.X + f.Wall.Inward.Y).Round(1)) / 2
	}
	switch f.Shape {
	case "row":
		tabulate(set, len(set), f.Gap, align)
	case "column":
		tabulate(set, 1, f.Gap, align)
	case "grid":
		square := int(math.Ceil(math.Sqrt(float64(len(set)))))
		tabulate(set, cmp.Or(f.Columns, square), f.Gap, align)
	}
}

// tabulate fills rows of a number of columns, from the origin. Align is the
// share of a cell's spare room that goes before its piece.
func tabulate(set []*layout.Item, columns int, gap, align layout.Cm) {
	widths, depths := make([]layout.Cm, columns), make([]layout.Cm, (len(set)+columns-1)/columns)
	for i, it := range set {
		widths[i%columns] = max(widths[i%columns], it.Box.W)
		depths[i/columns] = max(depths[i/columns], it.Box.D)
	}
	var x, y layout.Cm
	for i, it := range set {
		column, row := i%columns, i/columns
		if column == 0 && row > 0 {
			x, y = 0, y+depths[row-1]+gap
		}
		it.MoveTo(layout.Pose{
			X:        x + align*(widths[column]-it.Box.W),
			Y:        y + align*(depths[row]-it.Box.D),
			Rotation: it.Rotation,
		})
		x += widths[column] + gap
	}
}

// slide moves the set as one to the nearest legal place, or leaves it if there is none.
func (b *board) slide(set []*layout.Item, ids []string) (distance layout.Cm, tried int, legal bool) {
	box := extent(set)
	whole := layout.Item{Kind: layout.KindOf("custom"), Width: box.W, Depth: box.D}
	xs, ys := b.lines(&whole, 0, sweep{stride: strideFor(b.judge.Shell.Bounds, 40_000)})
	var offsets []layout.Point
	for _, y := range append(ys, box.Y) {
		for _, x := range append(xs, box.X) {
			offsets = append(offsets, plane.Pt(x-box.X, y-box.Y))
		}
	}
	slices.SortStableFunc(offsets, func(p, q layout.Point) int { return cmp.Compare(p.Dot(p), q.Dot(q)) })
	home := make([]layout.Pose, len(set))
	for i, it := range set {
		home[i] = it.Pose()
	}
	moveBy := func(offset layout.Point) {
		for i, it := range set {
			it.MoveTo(layout.Pose{
				X:        (home[i].X + offset.X).Tidy(),
				Y:        (home[i].Y + offset.Y).Tidy(),
				Rotation: home[i].Rotation,
			})
		}
	}
	for start := b.judge.Work; tried < len(offsets) && b.judge.Work-start < verifyingEffort/2; {
		offset := offsets[tried]
		tried++
		moveBy(offset)
		if slices.ContainsFunc(set, func(it *layout.Item) bool { return !b.judge.Fits(b.items, it) }) {
			continue
		}
		if _, ok := b.verdict(ids...); ok {
			return offset.Length(), tried, true
		}
	}
	moveBy(layout.Point{})
	return 0, tried, false
}
