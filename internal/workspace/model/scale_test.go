package model_test

import (
	"fmt"
	"testing"

	"github.com/holdpoint/holdpoint/internal/format/ifcwrite"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

// joistsAndDucts has rows × 100 joists, and a duct along each of the first rows that hits them all.
func joistsAndDucts(rows, ducts int) (frame, services []byte) {
	var joists, runs []ifcwrite.Element
	for row := range rows {
		x, y := float64(row%10)*70, float64(row/10)*3
		for i := range 100 {
			at := x + float64(i)*0.6
			joists = append(joists, block("IfcBeam", fmt.Sprintf("J%d-%d", row, i), at, y, 3, at+0.05, y+2.9, 3.3))
		}
		if row < ducts {
			runs = append(runs, block("IfcDuctSegment", fmt.Sprint("D", row), x-1, y+1, 2.8, x+61, y+1.4, 3.1))
		}
	}
	return ifcOf("frame", joists...), ifcOf("ducts", runs...)
}

func BenchmarkHundredThousandElements(b *testing.B) {
	server := servertest.Empty(b)
	s := site{server, server.Agent("manager"), server.Person("manager")}
	frame, services := joistsAndDucts(1000, 101)
	s.brings("frame.ifc", frame)
	s.brings("ducts.ifc", services).Want("clashes.new", "10000").Want("clashes.shortfalls.#", "1")
	for _, name := range []string{"list_models", "list_clashes", "get_plan", "get_meshes"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				s.person.Does(name, args{})
			}
		})
	}
}
