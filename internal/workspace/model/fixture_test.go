package model_test

import (
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/format/ifcwrite"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

func block(class, name string, x0, y0, z0, x1, y1, z1 float64) ifcwrite.Element {
	box := geom.Box{Min: geom.Vec{X: x0, Y: y0, Z: z0}, Max: geom.Vec{X: x1, Y: y1, Z: z1}}
	return ifcwrite.Element{Class: class, Name: name, Body: []ifcwrite.Solid{ifcwrite.Block(box)}}
}

// beam runs north at x, with its soffit at 3 m.
func beam(name string, x float64) ifcwrite.Element {
	return block("IfcBeam", name, x, 0, 3, x+0.3, 10, 3.6)
}

// duct runs east at y, across the first beam alone.
func duct(name string, y, top float64) ifcwrite.Element {
	return block("IfcDuctSegment", name, 0, y, top-0.3, 4, y+0.5, top)
}

// ifcAt writes elements on a grid whose lines 1 and A cross at east, 0. The
// seed sets their GUIDs.
func ifcAt(seed string, east float64, elements ...ifcwrite.Element) []byte {
	file := ifcwrite.New(ifcwrite.Header{Name: seed, Project: "Test"})
	storey := file.Storey("Level 1", 0)
	file.Grid(storey,
		[]building.GridLine{{Label: "1", From: geom.Vec{X: east}, To: geom.Vec{X: east, Y: 10}}},
		[]building.GridLine{{Label: "A", From: geom.Vec{X: east}, To: geom.Vec{X: east + 10}}})
	for _, element := range elements {
		element.Storey = storey
		file.Add(element)
	}
	return file.Bytes()
}

func ifcOf(seed string, elements ...ifcwrite.Element) []byte { return ifcAt(seed, 0, elements...) }

// A site has two beams, and two ducts that hit the first: CL-001 is D1's, 100 mm
// deep, and CL-002 is D2's, 50 mm deep.
type site struct {
	*servertest.Server
	agent, person *servertest.Caller
}

func newSite(t *testing.T) site {
	t.Helper()
	server := servertest.Empty(t)
	s := site{server, server.Agent("manager"), server.Person("manager")}
	s.brings("frame.ifc", ifcOf("frame", beam("B1", 2), beam("B2", 8))).Want("trade", "structure").Want("clashes.new", "0")
	s.revisesDucts(duct("D1", 1, 3.1), duct("D2", 6, 3.05)).Want("trade", "mechanical").Want("clashes.new", "2")
	return s
}

func (s site) brings(name string, data []byte) servertest.Reply {
	return s.agent.Does("import_model", args{"file": s.agent.Upload(name, data)})
}

func (s site) revisesDucts(elements ...ifcwrite.Element) servertest.Reply {
	return s.brings("services.ifc", ifcOf("ducts", elements...))
}

func (s site) clash(id string) servertest.Reply { return s.agent.Does("get_clash", args{"clash": id}) }

func (s site) accepts(id string) {
	s.person.Does("accept_clash", args{"clash": id, "expected_version": s.clash(id).Version, "reason": "Notched on site."})
}

func (s site) updates(model string, changes args) servertest.Reply {
	changes["model"], changes["expected_version"] = model, s.agent.Does("get_model", args{"model": model}).Version
	return s.person.Does("update_model", changes)
}
