package ifc

import (
	"cmp"
	"context"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/format/step"
)

// The attributes that every product has in the same positions.
const (
	argGUID           = 0
	argName           = 2
	argPlacement      = 5
	argRepresentation = 6
)

// records are the ones from which reading starts; the rest are reached from them.
type records struct {
	products, projects, unitAssignments, conversions, grids      []step.Entity
	voids, aggregates, nests, contained                          []step.Entity
	typed, defined, materials, groups, portHolders, portMeetings []step.Entity
}

// A product is an element, space or storey while it is being read.
type product struct {
	step.Entity
	role    role
	element *building.Element

	whole, container *product
	hasParts         bool
	openings         []step.Value

	typeObject, material step.Entity
	definitions          []step.Entity
	fault                error
	cutAway              bool // its openings leave nothing of it
}

func (r *reader) collect() {
	all := &r.records
	lists := map[string]*[]step.Entity{
		"IFCPROJECT": &all.projects, "IFCUNITASSIGNMENT": &all.unitAssignments,
		"IFCMAPCONVERSION": &all.conversions, "IFCMAPCONVERSIONSCALED": &all.conversions,
		"IFCRELVOIDSELEMENT": &all.voids, "IFCRELAGGREGATES": &all.aggregates,
		"IFCRELCONTAINEDINSPATIALSTRUCTURE": &all.contained, "IFCGRID": &all.grids,
	}
	if !r.options.ShapesOnly {
		lists["IFCRELNESTS"] = &all.nests
		lists["IFCRELDEFINESBYTYPE"] = &all.typed
		lists["IFCRELASSOCIATESMATERIAL"] = &all.materials
		lists["IFCRELASSIGNSTOGROUP"] = &all.groups
		lists["IFCRELCONNECTSPORTTOELEMENT"] = &all.portHolders
		lists["IFCRELCONNECTSPORTS"] = &all.portMeetings
	}
	if r.wantsProperties() {
		lists["IFCRELDEFINESBYPROPERTIES"] = &all.defined
	}
	r.file.Collect(func(typeName string) *[]step.Entity {
		if role := classes()[typeName].role; role != roleNone && role != roleOther {
			return &all.products
		}
		return lists[typeName]
	})
	all.products = append(all.products, r.unknownProducts()...)
}

func (r *reader) wantsProperties() bool { return !r.options.SkipProperties && !r.options.ShapesOnly }

// unknownProducts finds elements of classes that no known schema has, by
// their having a place in the building and a shape.
func (r *reader) unknownProducts() []step.Entity {
	var found []step.Entity
	seen := map[uint32]bool{}
	for _, relation := range r.records.contained {
		for member := range relation.Arg(4).Items() {
			e := member.Entity()
			if _, known := classes()[e.Type()]; !known && !seen[e.ID()] && e.Arg(argRepresentation).Given() {
				seen[e.ID()], found = true, append(found, e)
			}
		}
	}
	return found
}

func (r *reader) listProducts() {
	count := len(r.records.products)
	r.products = make([]product, count)
	r.byID = make(map[uint32]*product, count)
	r.model.Elements = make([]building.Element, count)
	for i, e := range slices.Backward(r.records.products) {
		known, ok := classes()[e.Type()]
		if !ok {
			known = class{e.Type(), roleElement}
		}
		r.model.Elements[i].Class = known.name
		r.products[i] = product{Entity: e, role: known.role, element: &r.model.Elements[i]}
		r.byID[e.ID()] = &r.products[i]
	}
}

// product returns the product that v refers to, or nil.
func (r *reader) product(v step.Value) *product {
	if id, ok := v.Ref(); ok {
		return r.byID[id]
	}
	return nil
}

// finish adds what depends on all the products, and sorts them by role.
func (r *reader) finish(ctx context.Context) error {
	b := r.newBuilder(ctx)
	r.readStoreys(b)
	r.readPorts(b)
	if !r.options.ShapesOnly {
		r.readGrids(b)
	}
	r.readGeoreference()
	if isRefusal(b.fault) {
		return b.fault
	}
	for i := range r.products {
		r.locate(&r.products[i])
	}
	r.warnOfCutAway()
	m := r.model
	m.Elements = m.Elements[:0]
	for i := range r.products {
		p := &r.products[i]
		element := *p.element
		if p.fault != nil {
			element = r.noteFault(p)
		}
		switch {
		case p.role == roleSpace && !r.options.ShapesOnly:
			m.Spaces = append(m.Spaces, element)
		case p.role == roleZone:
			m.Zones = append(m.Zones, element)
		case p.role == roleElement, p.role == rolePlace && (len(element.Parts) > 0 || p.fault != nil):
			m.Elements = append(m.Elements, element)
		}
	}
	r.warnOfTwins()
	return nil
}

// warnOfCutAway names the elements that are all opening, as a wall drawn only
// to hold a window is. They are built, and nothing is there to check.
func (r *reader) warnOfCutAway() {
	count, example := 0, ""
	for i := range r.products {
		if p := &r.products[i]; p.cutAway {
			count, example = count+1, cmp.Or(example, p.element.Class+" "+p.element.GUID)
		}
	}
	if count > 0 {
		r.warnf("Openings leave nothing of %s (such elements in all: %d).", example, count)
	}
}

// noteFault records why a product has no whole shape, and returns its element.
func (r *reader) noteFault(p *product) building.Element {
	element := *p.element
	if p.role == roleElement || p.role == rolePlace {
		r.model.Unbuilt = append(r.model.Unbuilt, building.Unbuilt{
			GUID: element.GUID, Class: element.Class, Name: element.Name, Reason: p.fault.Error(), Near: element.Box,
		})
	} else {
		r.warnf("%s %q has no shape: %v.", element.Class, element.Name, p.fault)
	}
	element.Box = boxOf(element.Parts)
	return element
}

func (r *reader) warnOfTwins() {
	seen := make(map[string]bool, len(r.model.Elements))
	twins, example := 0, ""
	for i := range r.model.Elements {
		guid := r.model.Elements[i].GUID
		if seen[guid] {
			twins, example = twins+1, cmp.Or(example, guid)
		}
		seen[guid] = true
	}
	if twins > 0 {
		r.warnf("The GlobalId %q is used more than once (repeats in all: %d). Every element is kept.", example, twins)
	}
}

// locate names the storey, space and whole that a product belongs to.
func (r *reader) locate(p *product) {
	if p.whole != nil && p.whole.role == roleElement {
		p.element.Whole = p.whole.element.GUID
	}
	above := cmp.Or(p.container, p.whole)
	for depth := 0; above != nil && depth < maxNesting; depth++ {
		switch above.role {
		case roleStorey:
			p.element.Storey = above.element.GUID
			return
		case roleSpace:
			p.element.Space = cmp.Or(p.element.Space, above.element.GUID)
		}
		above = cmp.Or(above.container, above.whole)
	}
}

// readStoreys takes heights from placements, which include the site's own
// height. Some exporters place every storey at one point and state elevations.
func (r *reader) readStoreys(b *builder) {
	var stated []geom.Metres
	for i := range r.products {
		p := &r.products[i]
		if p.role != roleStorey {
			continue
		}
		height := geom.Metres(b.placement(p.Arg(argPlacement)).Origin.Z)
		r.model.Storeys = append(r.model.Storeys, building.Storey{
			GUID:      p.element.GUID,
			Name:      p.element.Name,
			Elevation: height,
		})
		stated = append(stated, geom.Metres(b.length(p.Arg(9))))
	}
	storeys := r.model.Storeys
	atOnePoint := !slices.ContainsFunc(storeys, func(s building.Storey) bool { return s.Elevation != storeys[0].Elevation })
	for i := range storeys {
		if atOnePoint && (storeys[i].Elevation == 0 || slices.Min(stated) != slices.Max(stated)) {
			storeys[i].Elevation += stated[i]
		}
	}
	slices.SortStableFunc(storeys, func(a, b building.Storey) int { return cmp.Compare(a.Elevation, b.Elevation) })
}

func (r *reader) readGrids(b *builder) {
	for _, grid := range r.records.grids {
		placement := b.placement(grid.Arg(argPlacement))
		for _, axes := range []step.Value{grid.Arg(7), grid.Arg(8), grid.Arg(9)} {
			for axis := range axes.Items() {
				label := axis.Entity().Arg(0).Text()
				path := b.curve(axis.Entity().Arg(1))
				if len(path) < 2 {
					r.warnf("The grid line %q could not be read.", label)
				}
				// A curved axis becomes a run of lines with one label.
				for i := 1; i < len(path); i++ {
					r.model.Grid = append(r.model.Grid,
						building.GridLine{Label: label, From: placement.Apply(path[i-1]), To: placement.Apply(path[i])})
				}
			}
		}
	}
}
