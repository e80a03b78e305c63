package ifc

import (
	"iter"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/format/step"
)

// productsIn yields the products among a list of references.
func (r *reader) productsIn(list step.Value) iter.Seq[*product] {
	return func(yield func(*product) bool) {
		for member := range list.Items() {
			if p := r.product(member); p != nil && !yield(p) {
				return
			}
		}
	}
}

// relate copies each relationship onto the products that it names.
func (r *reader) relate() {
	for _, relation := range r.records.voids {
		host := relation.Arg(4)
		if p := r.product(host); p != nil {
			p.openings = append(p.openings, host.Next())
		}
	}
	for _, relation := range r.records.aggregates {
		if whole := r.product(relation.Arg(4)); whole != nil {
			for part := range r.productsIn(relation.Arg(5)) {
				part.whole, whole.hasParts = whole, true
			}
		}
	}
	r.relateEach(r.records.contained, func(p *product, place step.Value) { p.container = r.product(place) })
	r.relateEach(r.records.typed, func(p *product, to step.Value) { p.typeObject = to.Entity() })
	r.relateEach(r.records.defined, func(p *product, definition step.Value) {
		if _, set := definition.Typed(); set.IsList() {
			for member := range set.Items() {
				p.definitions = append(p.definitions, member.Entity())
			}
		} else {
			p.definitions = append(p.definitions, definition.Entity())
		}
	})
	r.relateGridAxes()
	r.relateMaterials()
	r.relateSystems()
	r.warnOfMissingMembers()
}

// relateEach serves the relationships that list objects and then name one thing.
func (r *reader) relateEach(relations []step.Entity, relate func(*product, step.Value)) {
	for _, relation := range relations {
		objects := relation.Arg(4)
		to := objects.Next()
		for p := range r.productsIn(objects) {
			relate(p, to)
		}
	}
}

func (r *reader) relateGridAxes() {
	r.gridOfAxis = map[uint32]step.Entity{}
	for _, grid := range r.records.grids {
		for _, axes := range []step.Value{grid.Arg(7), grid.Arg(8), grid.Arg(9)} {
			for axis := range axes.Items() {
				r.gridOfAxis[axis.Entity().ID()] = grid
			}
		}
	}
}

func (r *reader) warnOfMissingMembers() {
	missing, example := 0, uint32(0)
	for _, relation := range r.records.contained {
		for member := range relation.Arg(4).Items() {
			if id, ok := member.Ref(); ok && !member.Entity().Exists() {
				missing, example = missing+1, id
			}
		}
	}
	if missing > 0 {
		r.warnf("The building lists elements that are not in the file, such as #%d (%d in all).", example, missing)
	}
}

// relateMaterials gives each product its own material, or else its type's.
func (r *reader) relateMaterials() {
	byObject := map[uint32]step.Entity{}
	for _, relation := range r.records.materials {
		material := relation.Arg(5).Entity()
		for object := range relation.Arg(4).Items() {
			byObject[object.Entity().ID()] = material
		}
	}
	for i := range r.products {
		p := &r.products[i]
		if p.material = byObject[p.ID()]; !p.material.Exists() && p.typeObject.Exists() {
			p.material = byObject[p.typeObject.ID()]
		}
	}
}

// materialNames appends the distinct materials of a layer set, list or the like.
func materialNames(names []string, e step.Entity, depth int) []string {
	var inner step.Value
	switch e.Type() {
	case "IFCMATERIAL":
		if name := e.Arg(0).Text(); name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	case "IFCMATERIALLAYERSETUSAGE", "IFCMATERIALLAYERSET", "IFCMATERIALLAYER", "IFCMATERIALLAYERWITHOFFSETS",
		"IFCMATERIALLIST", "IFCMATERIALPROFILESETUSAGE", "IFCMATERIALPROFILESETUSAGETAPERING":
		inner = e.Arg(0)
	case "IFCMATERIALPROFILESET", "IFCMATERIALPROFILE", "IFCMATERIALPROFILEWITHOFFSETS",
		"IFCMATERIALCONSTITUENTSET", "IFCMATERIALCONSTITUENT":
		inner = e.Arg(2)
	}
	if depth == 0 || !inner.Given() {
		return names
	}
	// The schema has one list on the way down, and what is in it holds no other.
	if depth > 2 {
		for item := range inner.Items() {
			names = materialNames(names, item.Entity(), 1)
		}
	}
	return materialNames(names, inner.Entity(), depth-1)
}

// relateSystems names each element's system. One that is in several, as a
// boiler is, takes the first.
func (r *reader) relateSystems() {
	for _, relation := range r.records.groups {
		group := relation.Arg(6).Entity()
		if !strings.HasSuffix(group.Type(), "SYSTEM") && !strings.HasSuffix(group.Type(), "CIRCUIT") {
			continue
		}
		name := group.Arg(argName).Text()
		for p := range r.productsIn(relation.Arg(4)) {
			if p.element.System == "" {
				p.element.System = name
			}
		}
	}
}

func (r *reader) readPorts(b *builder) {
	holders := map[uint32]*product{}
	var ports []step.Entity
	hang := func(port step.Entity, holder *product) {
		if holder != nil && port.Type() == "IFCDISTRIBUTIONPORT" && holders[port.ID()] == nil {
			holders[port.ID()] = holder
			ports = append(ports, port)
		}
	}
	for _, relation := range r.records.portHolders {
		hang(relation.Arg(4).Entity(), r.product(relation.Arg(5)))
	}
	for _, relation := range r.records.nests {
		holder := r.product(relation.Arg(4))
		for member := range relation.Arg(5).Items() {
			hang(member.Entity(), holder)
		}
	}
	neighbours := map[uint32]string{}
	for _, relation := range r.records.portMeetings {
		one, other := relation.Arg(4).Entity().ID(), relation.Arg(5).Entity().ID()
		if holders[one] != nil && holders[other] != nil {
			neighbours[one], neighbours[other] = holders[other].element.GUID, holders[one].element.GUID
		}
	}
	for _, port := range ports {
		holder, place := holders[port.ID()], port.Arg(argPlacement)
		if !place.Given() {
			place = holder.Arg(argPlacement)
		}
		frame := b.placement(place)
		holder.element.Ports = append(holder.element.Ports, building.Port{
			GUID: port.Arg(argGUID).Text(), Position: frame.Origin, Direction: frame.Z, Neighbour: neighbours[port.ID()],
		})
	}
}
