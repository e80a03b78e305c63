// Package building is the neutral form of a building model: what an importer
// produces, and what the clash, route and drawing engines read. Coordinates
// are world metres.
package building

import "github.com/holdpoint/holdpoint/internal/engine/geom"

// A Model is one trade's file.
type Model struct {
	Schema   string // such as IFC4
	Exporter string // the program that wrote the file
	Elements []Element
	Spaces   []Element // rooms, which are drawn and furnished but never clash
	Zones    []Element // fire, thermal and other zones, which never clash either
	Storeys  []Storey  // lowest first
	Grid     []GridLine
	Unbuilt  []Unbuilt
	Warnings []string

	// Georeference is nil unless the file says where it lies on a map. It has
	// not been applied to any coordinate.
	Georeference *Georeference
}

// A Georeference places a model in a map's coordinate system.
type Georeference struct {
	System string         // such as EPSG:32760
	ToMap  geom.Transform // from the model's metres to the map's
}

// An Element is one physical thing: a wall, a beam, a length of duct.
type Element struct {
	GUID     string
	Class    string // as the schema spells it, such as IfcBeam
	Name     string
	LongName string // a space's full name, where Name is its number
	Kind     string // its predefined type, such as FLOOR or ROOF for a slab
	Tag      string
	Type     string // the name of its type object
	TypeKind string // the class of its type object, such as IfcDuctSegmentType
	Storey   string // a Storey's GUID
	Space    string // the GUID of the space that holds it, if any
	Whole    string // the GUID of the stair, roof or assembly that it is part of
	System   string
	Material string

	// Parts are its solids, with openings cut. It has none if it has no body.
	Parts []geom.Instance
	Box   geom.Box

	Ports      []Port
	Properties []Property
}

// A Port is where a duct, pipe or tray joins its neighbour.
type Port struct {
	GUID      string
	Position  geom.Vec
	Direction geom.Vec
	Neighbour string // the GUID of the element joined here, if any
}

// A Property is one named value, as text. Measures are in SI units.
type Property struct {
	Set, Name, Value string
	Unit             string // such as m or m³/s; empty if the value has none or it is not known
}

// A Storey is a level of the building, which need not be a floor.
type Storey struct {
	GUID      string
	Name      string
	Elevation geom.Metres
}

// A GridLine is one labelled axis of the structural grid.
type GridLine struct {
	Label    string
	From, To geom.Vec
}

// Unbuilt names an element whose shape could not be made. Nothing near it
// counts as checked. It is also among the Elements, with any parts that were made.
type Unbuilt struct {
	GUID, Class, Name string
	Reason            string
	Near              geom.Box // its whereabouts; empty if unknown
}
