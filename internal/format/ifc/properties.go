package ifc

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/format/step"
)

// maxProperties bounds one element's properties, which may nest and repeat.
const maxProperties = 10_000

// describe fills in everything about an element but its shape and its place.
func (b *builder) describe(p *product) {
	element := p.element
	element.GUID, element.Name = p.Arg(argGUID).Text(), p.Arg(argName).Text()
	if b.options.ShapesOnly {
		return
	}
	if tag := p.Arg(7); p.role == roleElement {
		element.Tag = tag.Text()
	} else {
		element.LongName = tag.Text()
	}
	if element.Kind = predefinedType(p.Entity); element.Kind == "" {
		element.Kind = predefinedType(p.typeObject)
	}
	element.Kind = b.shared(element.Kind)
	element.Type, element.TypeKind = b.shared(p.typeObject.Arg(argName).Text()), b.shared(spelled(p.typeObject.Type()))
	element.Material = b.shared(strings.Join(materialNames(nil, p.material, 4), ", "))
	if b.wantsProperties() {
		element.Properties = b.propertiesOf(p)
	}
}

// predefinedType finds the attribute by its being the first word after the
// common ones, since its position differs from class to class.
func predefinedType(e step.Entity) string {
	for v := e.Arg(8); v != (step.Value{}); v = v.Next() {
		switch word := v.Enum(); word {
		case "", "ELEMENT", "COMPLEX", "PARTIAL", "T", "F":
		case "NOTDEFINED":
			return ""
		default:
			return word
		}
	}
	return ""
}

// shared returns one copy of a text that many elements repeat.
func (b *builder) shared(text string) string {
	if known, ok := b.texts[text]; ok {
		return known
	}
	if len(b.texts) < 1<<16 {
		b.texts[text] = text
	}
	return text
}

// propertiesOf returns a product's own properties, then those of its type
// that they do not override.
func (b *builder) propertiesOf(p *product) []building.Property {
	inherited, known := b.typeProperties[p.typeObject.ID()]
	if !known {
		b.properties, b.steps = b.properties[:0], 0
		for set := range p.typeObject.Arg(5).Items() {
			b.addSet(set.Entity())
		}
		inherited = slices.Clip(append([]building.Property(nil), b.properties...))
		b.typeProperties[p.typeObject.ID()] = inherited
	}
	b.properties, b.steps = b.properties[:0], 0
	for _, set := range p.definitions {
		b.addSet(set)
	}
	own := b.properties
	if len(own) == 0 {
		return inherited
	}
	for _, property := range inherited {
		if !slices.ContainsFunc(own, func(o building.Property) bool { return o.Name == property.Name && o.Set == property.Set }) {
			b.properties = append(b.properties, property)
		}
	}
	return slices.Clone(b.properties)
}

func (b *builder) addSet(set step.Entity) {
	switch set.Type() {
	case "IFCPROPERTYSET":
		b.addProperties(b.shared(set.Arg(argName).Text()), "", set.Arg(4))
	case "IFCELEMENTQUANTITY":
		b.addProperties(b.shared(set.Arg(argName).Text()), "", set.Arg(5))
	}
}

func (b *builder) addProperties(set, prefix string, list step.Value) {
	for item := range list.Items() {
		b.steps++
		if b.steps > maxProperties {
			return
		}
		e := item.Entity()
		name, value := prefix+e.Arg(0).Text(), e.Arg(2)
		property := building.Property{Set: set, Name: b.shared(name)}
		switch kind := e.Type(); kind {
		case "IFCPROPERTYSINGLEVALUE":
			property.Value, property.Unit = b.valueText(value, value.Next())
		case "IFCPROPERTYENUMERATEDVALUE":
			property.Value, property.Unit = b.joined(slices.Collect(value.Items()), ", ", value.Next().Entity().Arg(2))
		case "IFCPROPERTYLISTVALUE":
			property.Value, property.Unit = b.joined(slices.Collect(value.Items()), ", ", value.Next())
		case "IFCPROPERTYTABLEVALUE":
			property.Value, property.Unit = b.joined(slices.Collect(value.Next().Items()), ", ", e.Arg(6))
		case "IFCPROPERTYBOUNDEDVALUE":
			property.Value, property.Unit = b.boundedText(e)
		case "IFCPROPERTYREFERENCEVALUE":
			property.Value = value.Next().Entity().Arg(0).Text()
		case "IFCCOMPLEXPROPERTY", "IFCPHYSICALCOMPLEXQUANTITY":
			if kind == "IFCCOMPLEXPROPERTY" {
				value = value.Next()
			}
			if strings.Count(prefix, " / ") < 4 {
				b.addProperties(set, name+" / ", value)
			}
			continue
		default:
			measure, ok := strings.CutPrefix(kind, "IFCQUANTITY")
			if !ok {
				continue
			}
			property.Value, property.Unit = b.measureText(value.Next().Float(), strings.Replace(measure, "WEIGHT", "MASS", 1), value)
		}
		property.Value = b.shared(property.Value)
		b.properties = append(b.properties, property)
	}
}

// boundedText returns a property's range, or its set point if it has no bounds.
func (b *builder) boundedText(e step.Entity) (text, symbol string) {
	upper, lower, unit, setPoint := e.Arg(2), e.Arg(3), e.Arg(4), e.Arg(5)
	if !upper.Given() && !lower.Given() {
		return b.valueText(setPoint, unit)
	}
	return b.joined([]step.Value{lower, upper}, " to ", unit)
}

func (b *builder) joined(values []step.Value, between string, unit step.Value) (text, symbol string) {
	var texts []string
	for _, value := range values {
		if value.Given() {
			text, symbol = b.valueText(value, unit)
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, between), symbol
}

func (b *builder) valueText(value, unit step.Value) (text, symbol string) {
	kind, content := value.Typed()
	if content.IsNumber() {
		measure, ok := strings.CutSuffix(strings.TrimPrefix(kind, "IFC"), "MEASURE")
		if !ok && !unit.Given() {
			return strconv.FormatFloat(content.Float(), 'f', -1, 64), ""
		}
		return b.measureText(content.Float(), strings.TrimPrefix(strings.TrimPrefix(measure, "POSITIVE"), "NONNEGATIVE"), unit)
	}
	switch content.Enum() {
	case "T":
		return "true", ""
	case "F":
		return "false", ""
	case "U":
		return "unknown", ""
	default:
		return content.Text(), ""
	}
}

// measureText converts a number from its own unit, or else the file's unit for
// that measure. Temperatures become degrees Celsius.
func (b *builder) measureText(number float64, measure string, own step.Value) (text, symbol string) {
	unit := own.Entity()
	if unit.Exists() {
		measure = strings.TrimSuffix(unit.Arg(1).Enum(), "UNIT")
	} else {
		unit = b.units.byType[measure+"UNIT"]
	}
	factor, known := b.factors[unit.ID()]
	if !known {
		factor = unitFactor(unit, 0)
		b.factors[unit.ID()] = factor
	}
	switch {
	case factor == 0:
	case measure != "THERMODYNAMICTEMPERATURE":
		number, symbol = number*factor, symbolOf(measure)
	case unit.Arg(3).Enum() == "KELVIN":
		number, symbol = number-273.15, "°C"
	case math.Abs(factor-5.0/9) < 1e-3:
		number, symbol = (number-32)*5/9, "°C"
	default:
		symbol = "°C"
	}
	// Twelve digits hide the rounding of the conversion.
	number, _ = strconv.ParseFloat(strconv.FormatFloat(number, 'g', 12, 64), 64)
	if size := math.Abs(number); size != 0 && (size < 1e-9 || size > 1e15) {
		return strconv.FormatFloat(number, 'g', -1, 64), symbol
	}
	return strconv.FormatFloat(number, 'f', -1, 64), symbol
}

func symbolOf(measure string) string {
	for _, pair := range [...][2]string{
		{"LENGTH", "m"}, {"AREA", "m²"}, {"VOLUME", "m³"}, {"MASS", "kg"}, {"PLANEANGLE", "rad"}, {"TIME", "s"},
		{"POWER", "W"}, {"ENERGY", "J"}, {"FORCE", "N"}, {"PRESSURE", "Pa"}, {"FREQUENCY", "Hz"},
		{"ELECTRICVOLTAGE", "V"}, {"ELECTRICCURRENT", "A"}, {"ILLUMINANCE", "lx"}, {"LUMINOUSFLUX", "lm"},
		{"VOLUMETRICFLOWRATE", "m³/s"}, {"MASSFLOWRATE", "kg/s"}, {"LINEARVELOCITY", "m/s"},
		{"MASSDENSITY", "kg/m³"}, {"THERMALTRANSMITTANCE", "W/(m²·K)"},
	} {
		if pair[0] == measure {
			return pair[1]
		}
	}
	return ""
}
