package ifcwrite

import (
	"cmp"
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// An Element is one physical thing to write.
type Element struct {
	Class      string // an IFC4 class with a predefined type, such as IfcBeam
	Predefined string // its predefined type, such as RIGIDSEGMENT
	Name       string
	Tag        string
	Type       string // the name of its type object
	Material   string
	System     System
	Storey     Storey
	Body       []Solid
	Properties []Property
	// Width and Height are the overall size of a door or a window.
	Width, Height float64
}

// A System is a named network. Kind is its predefined type, such as AIRCONDITIONING.
type System struct{ Name, Kind string }

// A Property is one named value in a set.
type Property struct {
	set, name string
	value     typed
}

// Label returns a property that holds short text.
func Label(set, name, text string) Property { return Property{set, name, typed{"IfcLabel", text}} }

// Flag returns a property that holds yes or no.
func Flag(set, name string, value bool) Property {
	return Property{set, name, typed{"IfcBoolean", value}}
}

// Measure returns a property of an IFC measure, such as IfcLengthMeasure, in SI units.
func Measure(set, name, measure string, value float64) Property {
	return Property{set, name, typed{measure, value}}
}

// A Product is an element that has been added, to which openings and ports attach.
type Product struct {
	GUID          string
	id, placement ref
	origin        geom.Vec
}

// Add writes an element.
func (f *File) Add(e Element) Product {
	storey := f.orBuilding(e.Storey)
	product := f.product(storey, e.Body, e.Class, e.Name)
	values := []any{
		product.GUID, nil, optional(e.Name), nil, nil, product.placement, f.shape(e.Body, product.origin), optional(e.Tag),
	}
	predefined := enum(cmp.Or(e.Predefined, "NOTDEFINED"))
	if e.Class == "IfcDoor" || e.Class == "IfcWindow" {
		values = append(values, e.Height, e.Width, predefined, nil, nil)
	} else {
		values = append(values, predefined)
	}
	product.id = f.add(e.Class, values...)

	f.link("IfcRelContainedInSpatialStructure", storey.id, product.id)
	if e.Type != "" {
		f.link("IfcRelDefinesByType", f.typeObject(e.Class, e.Type, predefined), product.id)
	}
	if e.Material != "" {
		f.link("IfcRelAssociatesMaterial", f.share("IfcMaterial", e.Material, nil, nil), product.id)
	}
	if e.System.Name != "" {
		f.link("IfcRelAssignsToGroup", f.system(e.System), product.id)
	}
	f.describe(product, e.Properties)
	return product
}

// Space writes a room with its number and its name.
func (f *File) Space(storey Storey, number, name string, body Solid, properties ...Property) Product {
	storey = f.orBuilding(storey)
	solids := []Solid{body}
	space := f.product(storey, solids, "IfcSpace", number)
	space.id = f.add("IfcSpace", space.GUID, nil, number, nil, nil, space.placement,
		f.shape(solids, space.origin), name, enum("ELEMENT"), enum("INTERNAL"), nil)
	f.link("IfcRelAggregates", storey.id, space.id)
	f.describe(space, properties)
	return space
}

// Opening cuts a void out of host. Fillings are the doors or windows that stand in it.
func (f *File) Opening(host Product, void Solid, fillings ...Product) {
	opening := f.add("IfcOpeningElement", f.guid("opening", host.GUID), nil, "Opening", nil, nil,
		f.place(host.placement, geom.Vec{}), f.shape([]Solid{void}, host.origin), nil, enum("OPENING"))
	f.relate("IfcRelVoidsElement", host.id, opening)
	for _, filling := range fillings {
		f.relate("IfcRelFillsElement", opening, filling.id)
	}
}

// A Port is where an element may be joined to another.
type Port struct{ id ref }

// Inlet adds a port through which the flow enters; outward points out of the element.
func (f *File) Inlet(owner Product, at, outward geom.Vec) Port {
	return f.port(owner, at, outward, "SINK")
}

// Outlet adds a port through which the flow leaves.
func (f *File) Outlet(owner Product, at, outward geom.Vec) Port {
	return f.port(owner, at, outward, "SOURCE")
}

// Connect joins two ports. It does nothing if either is the zero Port.
func (f *File) Connect(outlet, inlet Port) {
	if outlet.id != 0 && inlet.id != 0 {
		f.relate("IfcRelConnectsPorts", outlet.id, inlet.id, nil)
	}
}

func (f *File) port(owner Product, at, outward geom.Vec, flow enum) Port {
	side := geom.Vec{X: 1}
	if math.Abs(outward.Unit().X) > 0.9 {
		side = geom.Vec{Y: 1}
	}
	placement := f.add("IfcLocalPlacement", owner.placement, f.axes(Frame(at.Sub(owner.origin), outward, side)))
	id := f.add("IfcDistributionPort", f.guid("port", owner.GUID), nil, nil, nil, nil, placement, nil, flow, nil, nil)
	f.link("IfcRelNests", owner.id, id)
	return Port{id}
}

func (f *File) product(storey Storey, body []Solid, key ...string) Product {
	floor := geom.Vec{Z: storey.elevation}
	origin := floor
	if len(body) > 0 {
		origin = body[0].anchor()
	}
	return Product{GUID: f.guid(key...), placement: f.place(storey.placement, origin.Sub(floor)), origin: origin}
}

func (f *File) typeObject(class, name string, predefined enum) ref {
	class += "Type"
	key := class + " " + name + " " + string(predefined)
	if f.named[key] == 0 {
		values := []any{f.guid(key), nil, name, nil, nil, nil, nil, nil, nil}
		switch class {
		case "IfcDoorType":
			values = append(values, predefined, enum("SINGLE_SWING_LEFT"), nil, nil)
		case "IfcWindowType":
			values = append(values, predefined, enum("SINGLE_PANEL"), nil, nil)
		case "IfcFurnitureType":
			values = append(values, enum("NOTDEFINED"), predefined)
		default:
			values = append(values, predefined)
		}
		f.named[key] = f.add(class, values...)
	}
	return f.named[key]
}

func (f *File) system(system System) ref {
	key := "system " + system.Name
	if f.named[key] == 0 {
		kind := enum(cmp.Or(system.Kind, "NOTDEFINED"))
		f.named[key] = f.add("IfcDistributionSystem", f.guid(key), nil, system.Name, nil, nil, nil, kind)
	}
	return f.named[key]
}

func (f *File) describe(product Product, properties []Property) {
	var sets []string
	members := map[string][]ref{}
	for _, p := range properties {
		if members[p.set] == nil {
			sets = append(sets, p.set)
		}
		members[p.set] = append(members[p.set], f.share("IfcPropertySingleValue", p.name, nil, p.value, nil))
	}
	for _, name := range sets {
		set := f.add("IfcPropertySet", f.guid(name, product.GUID), nil, name, nil, members[name])
		f.relate("IfcRelDefinesByProperties", []ref{product.id}, set)
	}
}
