// Package ifcwrite writes small IFC4 files in metres: storeys, grids, spaces,
// elements with their types, properties and openings, and systems joined by
// ports. Callers give world coordinates. The same calls give the same bytes,
// GlobalIds included.
package ifcwrite

import (
	"bytes"
	"fmt"
	"time"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/format/step"
)

// A Header names a file and the project that it belongs to.
type Header struct {
	// Name also seeds the elements' GlobalIds, so two files of one project
	// need different names, and two revisions of one file the same.
	Name    string
	Project string
	Written time.Time
}

// A File collects records until Bytes is called.
type File struct {
	header  Header
	records bytes.Buffer
	count   int
	shared  map[string]ref // value records, which are written once
	keys    map[string]int // how often each GlobalId key has been used

	body     ref // the context of every shape
	building Storey
	links    []*link
	linkOf   map[linkKey]*link
	named    map[string]ref // types and systems
}

// A Storey is a level that holds elements. The zero Storey is the building.
type Storey struct {
	id, placement ref
	elevation     float64
}

// A link is a one-to-many relationship, written when all its members are known.
type link struct {
	linkKey
	members []ref
}

type linkKey struct {
	class string
	owner ref
}

// New starts a file with one project, site and building.
func New(header Header) *File {
	f := &File{
		header: header,
		shared: map[string]ref{},
		keys:   map[string]int{},
		linkOf: map[linkKey]*link{},
		named:  map[string]ref{},
	}
	origin := f.axes(geom.Identity())
	context := f.add("IfcGeometricRepresentationContext", nil, "Model", 3, 1e-5, origin, nil)
	f.body = f.add("IfcGeometricRepresentationSubContext",
		"Body", "Model", derived, derived, derived, derived, context, nil, enum("MODEL_VIEW"), nil)
	project := f.add("IfcProject",
		GUID(header.Project), nil, header.Project, nil, nil, nil, nil, []ref{context}, f.units())

	sitePlacement := f.add("IfcLocalPlacement", nil, origin)
	site := f.add("IfcSite", GUID(header.Project, "site"), nil, "Site", nil, nil, sitePlacement,
		nil, nil, enum("ELEMENT"), nil, nil, nil, nil, nil)
	f.building.placement = f.add("IfcLocalPlacement", sitePlacement, origin)
	f.building.id = f.add("IfcBuilding", GUID(header.Project, "building"), nil, header.Project, nil, nil,
		f.building.placement, nil, nil, enum("ELEMENT"), nil, nil, nil)
	f.link("IfcRelAggregates", project, site)
	f.link("IfcRelAggregates", site, f.building.id)
	return f
}

func (f *File) units() ref {
	var units []ref
	for _, unit := range [][2]enum{
		{"LENGTHUNIT", "METRE"}, {"AREAUNIT", "SQUARE_METRE"}, {"VOLUMEUNIT", "CUBIC_METRE"},
		{"PLANEANGLEUNIT", "RADIAN"}, {"TIMEUNIT", "SECOND"}, {"ELECTRICVOLTAGEUNIT", "VOLT"},
	} {
		units = append(units, f.add("IfcSIUnit", derived, unit[0], nil, unit[1]))
	}
	metre, second := units[0], units[4]
	perSecond := []ref{f.add("IfcDerivedUnitElement", metre, 3), f.add("IfcDerivedUnitElement", second, -1)}
	flow := f.add("IfcDerivedUnit", perSecond, enum("VOLUMETRICFLOWRATEUNIT"), nil)
	return f.add("IfcUnitAssignment", append(units, flow))
}

// Storey adds a level. Its GlobalId is the same in every file of the project.
func (f *File) Storey(name string, elevation float64) Storey {
	placement := f.place(f.building.placement, geom.Vec{Z: elevation})
	id := f.add("IfcBuildingStorey", GUID(f.header.Project, "storey", name), nil, name, nil, nil,
		placement, nil, nil, enum("ELEMENT"), elevation)
	f.link("IfcRelAggregates", f.building.id, id)
	return Storey{id: id, placement: placement, elevation: elevation}
}

// Grid adds a structural grid with two families of axes.
func (f *File) Grid(storey Storey, along, across []building.GridLine) {
	storey = f.orBuilding(storey)
	axes := func(lines []building.GridLine) []ref {
		refs := make([]ref, len(lines))
		for i, line := range lines {
			curve := f.add("IfcPolyline", []ref{f.planPoint(line.From.Plan()), f.planPoint(line.To.Plan())})
			refs[i] = f.add("IfcGridAxis", line.Label, curve, true)
		}
		return refs
	}
	grid := f.add("IfcGrid", f.guid("IfcGrid"), nil, "Grid", nil, nil, f.place(storey.placement, geom.Vec{}),
		nil, axes(along), axes(across), nil, enum("RECTANGULAR"))
	f.link("IfcRelContainedInSpatialStructure", storey.id, grid)
}

func (f *File) orBuilding(storey Storey) Storey {
	if storey.id == 0 {
		return f.building
	}
	return storey
}

func (f *File) link(class string, owner, member ref) {
	key := linkKey{class, owner}
	if f.linkOf[key] == nil {
		f.linkOf[key] = &link{linkKey: key}
		f.links = append(f.links, f.linkOf[key])
	}
	f.linkOf[key].members = append(f.linkOf[key].members, member)
}

func (f *File) writeLinks() {
	for _, l := range f.links {
		switch l.class {
		case "IfcRelAggregates", "IfcRelNests":
			f.relate(l.class, l.owner, l.members)
		case "IfcRelAssignsToGroup":
			f.relate(l.class, l.members, nil, l.owner)
		default:
			f.relate(l.class, l.members, l.owner)
		}
	}
	f.links = nil
	clear(f.linkOf)
}

func (f *File) relate(class string, values ...any) {
	f.add(class, append([]any{f.guid(class), nil, nil, nil}, values...)...)
}

// Bytes returns the finished file.
func (f *File) Bytes() []byte {
	f.writeLinks()
	var out bytes.Buffer
	out.WriteString("ISO-10303-21;\nHEADER;\nFILE_DESCRIPTION(('ViewDefinition [DesignTransferView]'),'2;1');\n")
	fmt.Fprintf(&out, "FILE_NAME(%s,'%s',(''),(''),'Holdpoint','Holdpoint','');\n",
		step.Quote(f.header.Name), f.header.Written.UTC().Format("2006-01-02T15:04:05"))
	out.WriteString("FILE_SCHEMA(('IFC4'));\nENDSEC;\nDATA;\n")
	out.Write(f.records.Bytes())
	out.WriteString("ENDSEC;\nEND-ISO-10303-21;\n")
	return out.Bytes()
}
