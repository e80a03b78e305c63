package pdf

import "slices"

// A Signature is one party's place to sign.
type Signature struct {
	Role    string // such as "Owner"
	Name    string
	Company string
	// Signed says how and when it was signed, such as "Approved with a passkey,
	// 2 March 2026". Left empty, the block has a line for ink and a date.
	Signed string
}

// Signatures adds signature blocks, up to three abreast.
func (d *Document) Signatures(signatures ...Signature) {
	const gutter, inkRoom = 8, 12
	abreast := min(max(len(signatures), 2), 3)
	width := (d.Width() - gutter*float64(abreast-1)) / float64(abreast)
	role, signed := font{size: 8, bold: true}, font{size: 8, color: Good}

	for row := range slices.Chunk(signatures, abreast) {
		above, below := Millimetres(inkRoom), Millimetres(0)
		for _, s := range row {
			above = max(above, d.stackHeight(width, cell{s.Signed, signed})+2)
			below = max(below, d.stackHeight(width, s.caption()...))
		}
		d.reserve(role.leading() + above + below + 1)
		level := d.y + role.leading() + above
		for i, s := range row {
			x := margin + float64(i)*(width+gutter)
			d.line(s.Role, role, x, d.y, width, Left)
			d.stack(x, level-1-d.stackHeight(width, cell{s.Signed, signed}), width, Left, cell{s.Signed, signed})
			d.rule(x, level, width, Ink, 0.2)
			d.stack(x, level+1, width, Left, s.caption()...)
		}
		d.y = level + 1 + below + blockGap
	}
}

func (s Signature) caption() []cell {
	caption := []cell{{s.Name, cellFont}, {s.Company, smallFont}}
	if s.Signed == "" {
		caption = append(caption, cell{"Signature and date", smallFont})
	}
	return caption
}

// stackedLines bounds each text of a block that cannot break between pages.
const stackedLines = 6

func (d *Document) stackHeight(width Millimetres, cells ...cell) (height Millimetres) {
	for _, c := range cells {
		height += c.font.leading() * float64(len(d.wrapTo(c.text, c.font, width, stackedLines)))
	}
	return height
}

// stack sets texts one below the other in a box whose top is at y.
func (d *Document) stack(x, y, width Millimetres, align Align, cells ...cell) {
	for _, c := range cells {
		for _, line := range d.wrapTo(c.text, c.font, width, stackedLines) {
			d.set(line, c.font, x, y, width, align)
			y += c.font.leading()
		}
	}
}
