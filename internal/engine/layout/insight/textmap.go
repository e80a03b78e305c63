package insight

import (
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
)

// TextMap draws the room in characters, at 20 cm a cell unless that would be
// over 60 cells across. It returns the rows and their key.
func TextMap(room *layout.Room) (rows []string, key string) {
	const letters = "abcdefghijklmnopqrstuvwxyzABCEFGHIJKLMNOPQRSTUVXYZ"
	shell := room.Shell()
	cell := 20 * layout.Cm(1+int((max(shell.Bounds.W, shell.Bounds.D)-1)/20/60))
	solids := slices.DeleteFunc(room.Items(), func(it layout.Item) bool { return !it.Is(layout.Solid) })
	key = fmt.Sprintf("%v a cell, north up; # wall, D door, W window, ! overlap", cell)
	for i, it := range solids {
		key += fmt.Sprintf(", %c %s", letters[i%len(letters)], it.ID)
	}
	for y := shell.Bounds.Y - cell/2; y < shell.Bounds.Bottom()+cell; y += cell {
		var row []byte
		for x := shell.Bounds.X - cell/2; x < shell.Bounds.Right()+cell; x += cell {
			p := plane.Pt(x, y)
			mark := fixedMark(shell, p, cell)
			for i, it := range solids {
				switch {
				case !it.Box.Overlaps(plane.Around(p.Add(plane.Pt(0.1, 0.1)), 0.1, 0.1)) || strings.IndexByte("# DW", mark) >= 0:
				case mark == '.':
					mark = letters[i%len(letters)]
				default:
					mark = '!'
				}
			}
			row = append(row, mark)
		}
		rows = append(rows, strings.TrimRight(string(row), " "))
	}
	return rows, key
}

func fixedMark(shell *layout.Shell, p layout.Point, cell layout.Cm) byte {
	spot := plane.Around(p, 1, 1)
	if shell.Holds(spot) {
		return '.'
	}
	beside := func(gap layout.Gap) bool { return gap.Sweep(gap.Inward, -cell).Contains(p) }
	_, gap := shell.NearestWall(spot)
	switch {
	case slices.ContainsFunc(shell.Doors, beside):
		return 'D'
	case slices.ContainsFunc(shell.Windows, beside):
		return 'W'
	case gap < cell || shell.Outline.Contains(p):
		return '#'
	}
	return ' '
}
