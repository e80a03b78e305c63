package assetfile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/upkeep"
	"github.com/holdpoint/holdpoint/internal/format/cobie"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

// Plant is maintained item by item. Small devices come by the hundred, and are
// taken only when asked for or when they have a serial number.
const (
	plantClasses = " AirTerminalBox AirToAirHeatRecovery Boiler Burner Chiller Coil Compressor Condenser CooledBeam CoolingTower" +
		" DistributionBoard ElectricAppliance ElectricDistributionBoard ElectricDistributionPoint ElectricFlowStorageDevice" +
		" ElectricGenerator ElectricHeater ElectricMotor EnergyConversionDevice Engine EvaporativeCooler Evaporator Fan Filter" +
		" FlowMeter FlowMovingDevice FlowStorageDevice FlowTreatmentDevice HeatExchanger Humidifier Interceptor MedicalDevice" +
		" Pump SolarDevice SpaceHeater Tank Transformer TransportElement TubeBundle UnitaryControlElement UnitaryEquipment" +
		" Controller Damper EquipmentElement "
	deviceClasses = " Actuator AirTerminal Alarm AudioVisualAppliance CommunicationsAppliance DistributionControlElement DuctSilencer" +
		" ElectricTimeControl FireSuppressionTerminal FlowController FlowInstrument FlowTerminal Lamp LightFixture Outlet" +
		" ProtectiveDevice SanitaryTerminal Sensor StackTerminal SwitchingDevice Valve WasteTerminal "
)

// classOf prefers the class of the element's type, since IFC2x3 has only broad
// classes for elements.
func classOf(e *building.Element) (class string, plant, device bool) {
	own := strings.TrimPrefix(e.Class, "Ifc")
	for _, class := range []string{strings.TrimSuffix(strings.TrimPrefix(e.TypeKind, "Ifc"), "Type"), own} {
		plant = strings.Contains(plantClasses, " "+class+" ")
		device = strings.Contains(deviceClasses, " "+class+" ")
		if plant || device {
			return class, plant, device
		}
	}
	return own, false, own == "BuildingElementProxy" && building.RoleOf(e) == building.Service
}

// FromModels returns the equipment in building models. With devices it also
// takes diffusers, valves, lights and the like.
func FromModels(models []*building.Model, devices bool) *cobie.Register {
	register := &cobie.Register{}
	passed := map[string]int{}
	index := map[string]int{}
	var spaces []*building.Element
	for _, model := range models {
		for i := range model.Spaces {
			spaces = append(spaces, &model.Spaces[i])
		}
	}
	for _, model := range models {
		for i := range model.Elements {
			e := &model.Elements[i]
			class, plant, device := classOf(e)
			_, taken := index[e.GUID]
			switch {
			case taken:
			case plant, device && devices, propertyOf(e, "SerialNumber") != "":
				index[e.GUID] = len(register.Entries)
				register.Entries = append(register.Entries, cobie.Entry{Equipment: fromElement(register, model, spaces, e)})
			case device:
				passed[strings.ToLower(spaced(class))]++
			}
		}
		for _, part := range model.Elements {
			if whole, isAsset := index[part.Whole]; isAsset && part.Whole != "" {
				register.Entries[whole].AddComponent(part.Name, "")
			}
		}
	}
	if len(passed) > 0 {
		var counts []string
		for _, class := range slices.Sorted(maps.Keys(passed)) {
			counts = append(counts, fmt.Sprintf("%s (%d)", class, passed[class]))
		}
		register.Notes = append(register.Notes, "Small devices were left out: "+strings.Join(counts, ", ")+".")
	}
	return register
}

// The properties that have a field of their own.
const nameplateProperties = " Manufacturer ModelLabel ModelNumber Model SerialNumber InstallationDate TagNumber BarCode AssetIdentifier" +
	" WarrantyStartDate WarrantyEndDate WarrantyPeriod WarrantyDurationUnit WarrantyDurationParts WarrantyDurationLabor" +
	" WarrantyGuarantorParts WarrantyGuarantorLabor "

func fromElement(register *cobie.Register, model *building.Model, spaces []*building.Element, e *building.Element) upkeep.Equipment {
	class, _, _ := classOf(e)
	item := upkeep.Equipment{Nameplate: upkeep.Nameplate{
		Tag:          tagOf(e, spaced(class)),
		Name:         cmp.Or(e.Type, e.Name),
		Category:     spaced(class),
		Manufacturer: propertyOf(e, "Manufacturer"),
		Model:        propertyOf(e, "ModelLabel", "ModelNumber", "Model"),
		Serial:       propertyOf(e, "SerialNumber"),
		System:       e.System,
		GUID:         e.GUID,
	}}
	storey := e.Storey
	if space := spaceOf(spaces, e); space != nil {
		item.Space = strings.TrimSpace(space.Name + " " + cobie.Blank(space.LongName, space.Name))
		storey = cmp.Or(storey, space.Storey)
	}
	if i := slices.IndexFunc(model.Storeys, func(s building.Storey) bool { return s.GUID == storey }); i >= 0 {
		item.Floor = model.Storeys[i].Name
	}
	item.AlsoTagged(propertyOf(e, "TagNumber"), propertyOf(e, "BarCode"), propertyOf(e, "AssetIdentifier"))
	sheet := datasheet{register, e, item.Tag}
	item.Installed, item.Warranties = sheet.day("InstallationDate"), sheet.warranties()
	for _, p := range e.Properties {
		if value := valueOf(p); value != "" && !strings.Contains(nameplateProperties, " "+bareName(p)+" ") {
			item.Specify(spaced(p.Name), strings.TrimSpace(value+" "+p.Unit))
		}
	}
	return item
}

// tagOf passes over a Tag that is only the modelling tool's own number.
func tagOf(e *building.Element, class string) string {
	const longestTag = 20
	if len(e.Tag) <= longestTag && strings.ContainsFunc(e.Tag, unicode.IsLetter) {
		return strings.TrimSpace(e.Tag)
	}
	name := strings.TrimSpace(e.Name)
	// Revit names an element "family:type:number".
	if parts := strings.Split(name, ":"); len(parts) > 2 {
		name = strings.TrimPrefix(parts[0], "M_") + " " + parts[len(parts)-1]
	}
	return cmp.Or(name, class)
}

// spaceOf returns the space that holds the element, or else the smallest that it stands in or over.
func spaceOf(spaces []*building.Element, e *building.Element) *building.Element {
	var best *building.Element
	for _, space := range spaces {
		if e.Space != "" && space.GUID == e.Space {
			return space
		}
		if e.Box.IsEmpty() || space.Box.IsEmpty() {
			continue
		}
		const plenum = 1.2 // metres above a room's ceiling
		at, box := e.Box.Centre(), space.Box
		inside := at.X >= box.Min.X && at.X <= box.Max.X && at.Y >= box.Min.Y && at.Y <= box.Max.Y && at.Z >= box.Min.Z && at.Z <= box.Max.Z+plenum
		// Of two rooms one above the other, the higher floor is the one that it is on.
		if inside && (best == nil || box.Min.Z > best.Box.Min.Z || box.Min.Z == best.Box.Min.Z && footprint(space) < footprint(best)) {
			best = space
		}
	}
	return best
}

func footprint(e *building.Element) float64 {
	return (e.Box.Max.X - e.Box.Min.X) * (e.Box.Max.Y - e.Box.Min.Y)
}

// bareName drops spaces, and a prefix such as "COBie.Component.".
func bareName(p building.Property) string {
	return strings.ReplaceAll(p.Name[strings.LastIndexByte(p.Name, '.')+1:], " ", "")
}

func valueOf(p building.Property) string { return cobie.Blank(table.Plain(p.Value), bareName(p)) }

func propertyOf(e *building.Element, names ...string) string {
	for _, name := range names {
		for _, p := range e.Properties {
			if strings.EqualFold(bareName(p), name) && valueOf(p) != "" {
				return valueOf(p)
			}
		}
	}
	return ""
}

// A datasheet reads an element's dates, and lists those that it cannot.
type datasheet struct {
	register *cobie.Register
	element  *building.Element
	tag      string
}

func (d datasheet) day(name string) upkeep.Day {
	text := propertyOf(d.element, name)
	if text == "" {
		return ""
	}
	moment, err := table.ParseDate(text, "", time.UTC)
	if err != nil {
		d.register.Report(fmt.Errorf("%s, %s: %w", d.tag, name, err))
	}
	return cobie.KnownDay(upkeep.DayOf(moment))
}

func (d datasheet) term(name, usualUnit string) upkeep.Interval {
	term, err := upkeep.ParseInterval(propertyOf(d.element, name), cmp.Or(propertyOf(d.element, "WarrantyDurationUnit"), usualUnit))
	if err != nil {
		d.register.Report(fmt.Errorf("%s, %s: %w", d.tag, name, err))
	}
	return term
}

func (d datasheet) warranties() []upkeep.Warranty {
	start := d.day("WarrantyStartDate")
	var warranties []upkeep.Warranty
	for _, cover := range [][2]string{{"Parts", "parts"}, {"Labor", "labour"}} {
		// COBie's property sets count these two in years.
		if term := d.term("WarrantyDuration"+cover[0], "year"); term.Count > 0 {
			warranty := upkeep.Warranty{
				Covers:    cover[1],
				Guarantor: propertyOf(d.element, "WarrantyGuarantor"+cover[0]),
				Start:     start,
			}
			warranties = append(warranties, warranty.Lasting(term))
		}
	}
	whole := upkeep.Warranty{Start: start, End: d.day("WarrantyEndDate")}.Lasting(d.term("WarrantyPeriod", ""))
	if len(warranties) == 0 && (whole.End != "" || whole.Term != "") {
		return []upkeep.Warranty{whole}
	}
	return warranties
}

// spaced turns "AirTerminalBox" into "Air terminal box", and leaves "IPCode" alone.
func spaced(name string) string {
	letters := []rune(name)
	var words strings.Builder
	for i, r := range letters {
		if i > 0 && i+1 < len(letters) && unicode.IsLower(letters[i-1]) && unicode.IsUpper(r) && unicode.IsLower(letters[i+1]) {
			words.WriteByte(' ')
			r = unicode.ToLower(r)
		}
		words.WriteRune(r)
	}
	return words.String()
}
