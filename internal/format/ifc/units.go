package ifc

import (
	"cmp"
	"math"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/format/step"
)

// units turn the file's numbers into SI.
type units struct {
	length, angle float64
	byType        map[string]step.Entity // such as AREAUNIT
}

func (r *reader) readUnits() error {
	var assignment step.Entity
	if len(r.records.projects) > 0 {
		assignment = r.records.projects[0].Arg(8).Entity()
	}
	if !assignment.Exists() && len(r.records.unitAssignments) > 0 {
		assignment = r.records.unitAssignments[0]
	}
	r.units = units{length: 1, angle: 1, byType: map[string]step.Entity{}}
	for item := range assignment.Arg(0).Items() {
		// Some exporters list radians beside the degrees that are defined by them.
		unit := item.Entity()
		if kind := unit.Arg(1).Enum(); !r.units.byType[kind].Exists() || unit.Type() == "IFCCONVERSIONBASEDUNIT" {
			r.units.byType[kind] = unit
		}
	}
	if !r.units.byType["LENGTHUNIT"].Exists() {
		r.warnf("The file names no unit of length, so its lengths are taken as metres.")
	}
	for _, wanted := range []struct {
		kind   string
		factor *float64
	}{{"LENGTHUNIT", &r.units.length}, {"PLANEANGLEUNIT", &r.units.angle}} {
		if unit := r.units.byType[wanted.kind]; unit.Exists() {
			*wanted.factor = unitFactor(unit, 0)
			if !(*wanted.factor > 0) || math.IsInf(*wanted.factor, 0) {
				return unit.Errorf("the unit %v has no usable factor, so the model's size is unknown", unit)
			}
		}
	}
	return nil
}

// unitFactor returns how many SI units one of unit is, or 0 if that is unknown.
func unitFactor(unit step.Entity, depth int) float64 {
	if depth > 8 {
		return 0
	}
	switch unit.Type() {
	case "IFCSIUNIT":
		return siFactor(unit.Arg(2).Enum(), unit.Arg(3).Enum())
	case "IFCCONVERSIONBASEDUNIT", "IFCCONVERSIONBASEDUNITWITHOFFSET":
		measure := unit.Arg(3).Entity()
		return measure.Arg(0).Float() * unitFactor(measure.Arg(1).Entity(), depth+1)
	case "IFCDERIVEDUNIT":
		if depth > 2 {
			return 0
		}
		factor := 1.0
		for item := range unit.Arg(0).Items() {
			factor *= math.Pow(unitFactor(item.Entity().Arg(0).Entity(), 3), item.Entity().Arg(1).Float())
		}
		return factor
	default:
		return 0
	}
}

func siFactor(prefix, name string) float64 {
	exponent := 0
	for _, known := range [...]struct {
		prefix   string
		exponent int
	}{
		{"MILLI", -3}, {"CENTI", -2}, {"DECI", -1}, {"KILO", 3}, {"MEGA", 6}, {"GIGA", 9}, {"MICRO", -6}, {"NANO", -9},
		{"DECA", 1}, {"HECTO", 2}, {"TERA", 12}, {"PETA", 15}, {"EXA", 18}, {"PICO", -12}, {"FEMTO", -15}, {"ATTO", -18},
	} {
		if known.prefix == prefix {
			exponent = known.exponent
		}
	}
	switch {
	case strings.HasPrefix(name, "SQUARE_"):
		exponent *= 2
	case strings.HasPrefix(name, "CUBIC_"):
		exponent *= 3
	case name == "GRAM":
		exponent -= 3
	}
	return math.Pow10(exponent)
}

func (r *reader) readGeoreference() {
	if len(r.records.conversions) == 0 {
		return
	}
	conversion := r.records.conversions[0]
	system := conversion.Arg(1).Entity()
	mapUnit := cmp.Or(unitFactor(system.Arg(6).Entity(), 0), r.units.length)
	east := geom.Vec{X: conversion.Arg(5).Float(), Y: conversion.Arg(6).Float()}.Unit()
	if east == (geom.Vec{}) {
		east.X = 1
	}
	// Scale should include the change of unit, but exporters differ on that.
	// A map's own scale is always within a fraction of a percent of one.
	scale := 1.0
	for _, reading := range []float64{conversion.Arg(7).Float(), conversion.Arg(7).Float() * mapUnit / r.units.length} {
		if math.Abs(reading-1) < 0.01 {
			scale = reading
		}
	}
	factor := func(position int) float64 { return scale * cmp.Or(conversion.Arg(position).Float(), 1) }
	r.model.Georeference = &building.Georeference{
		System: system.Arg(0).Text(),
		ToMap: geom.Transform{
			X: east.Scale(factor(8)), Y: geom.Vec{X: -east.Y, Y: east.X}.Scale(factor(9)), Z: geom.Vec{Z: factor(10)},
			Origin: geom.Vec{
				X: conversion.Arg(2).Float(),
				Y: conversion.Arg(3).Float(),
				Z: conversion.Arg(4).Float(),
			}.Scale(mapUnit),
		},
	}
}
