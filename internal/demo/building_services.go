package demo

import (
	"fmt"
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/format/ifcwrite"
)

// The supply main rises in the core, then follows the corridor.
const (
	riserX     = 4.5
	ductHeight = 3.3 // of its centreline above the floor
	corridorY  = (gridB + gridC) / 2
)

// A fitter lays one service piece by piece, joining each to the last.
type fitter struct {
	*tower
	trade           string // Duct, Pipe or CableCarrier
	material        string
	system          ifcwrite.System
	width, height   float64 // a height of zero means round
	litresPerSecond float64

	at, ahead, side geom.Vec
	open            ifcwrite.Port
}

func (f *fitter) profile() (ifcwrite.Profile, string) {
	if f.height == 0 {
		return ifcwrite.Circle{Diameter: f.width}, fmt.Sprintf("Round %.0f", f.width*1000)
	}
	return ifcwrite.Rectangle{Width: f.width, Height: f.height}, fmt.Sprintf("Rectangular %.0f x %.0f", f.width*1000, f.height*1000)
}

// join adds an element at the open end. It leaves the fitter there.
func (f *fitter) join(e ifcwrite.Element) ifcwrite.Product {
	e.Storey, e.System, e.Material = f.level4, f.system, f.material
	if f.litresPerSecond > 0 {
		flow := ifcwrite.Measure("Mechanical", "AirFlowRate", "IfcVolumetricFlowRateMeasure", f.litresPerSecond/1000)
		e.Properties = append(e.Properties, flow)
	}
	product := f.Add(e)
	f.Connect(f.open, f.Inlet(product, f.at, f.ahead.Scale(-1)))
	return product
}

// inline adds a straight element of any kind, and moves to its far end.
func (f *fitter) inline(e ifcwrite.Element, profile ifcwrite.Profile, length float64) ifcwrite.Product {
	end := f.at.Add(f.ahead.Scale(length))
	e.Body = append(bodyOf(ifcwrite.Bar(profile, f.at, end, f.side)), e.Body...)
	product := f.join(e)
	f.at, f.open = end, f.Outlet(product, end, f.ahead)
	return product
}

func (f *fitter) straight(name string, length float64) {
	profile, size := f.profile()
	predefined := "RIGIDSEGMENT"
	if f.trade == "CableCarrier" {
		predefined = "CABLETRAYSEGMENT"
	}
	f.inline(ifcwrite.Element{Class: "Ifc" + f.trade + "Segment", Predefined: predefined, Name: name, Tag: name, Type: size}, profile, length)
}

func (f *fitter) bend(toward geom.Vec, radius float64) {
	axis, angle := f.ahead.Cross(toward).Unit(), math.Acos(f.ahead.Dot(toward))
	centre := f.at.Add(axis.Cross(f.ahead).Scale(radius))
	profile, size := f.profile()
	elbow := f.join(ifcwrite.Element{
		Class: "Ifc" + f.trade + "Fitting", Predefined: "BEND", Name: "Elbow", Type: size + " elbow",
		Body: bodyOf(ifcwrite.Elbow{Profile: profile, Frame: ifcwrite.Frame(f.at, f.ahead, f.side), Centre: centre, Radians: angle}),
	})
	f.at, f.ahead = centre.Add(toward.Cross(axis).Scale(radius)), toward
	if math.Abs(f.side.Dot(axis)) < 0.5 {
		f.side = axis.Cross(toward)
	}
	f.open = f.Outlet(elbow, f.at, f.ahead)
}

// tee adds a junction, and returns the fitter of its round branch.
func (f *fitter) tee(toward geom.Vec, diameter, litresPerSecond float64) *fitter {
	length := 2 * diameter
	middle := f.at.Add(f.ahead.Scale(length / 2))
	mouth := middle.Add(toward.Scale(f.width/2 + 0.1))
	profile, size := f.profile()
	tee := f.inline(ifcwrite.Element{
		Class: "IfcDuctFitting", Predefined: "JUNCTION", Name: "Tee", Type: size + " tee",
		Body: bodyOf(ifcwrite.Bar(ifcwrite.Circle{Diameter: diameter}, middle.Add(toward.Scale(f.width/2-0.05)), mouth, f.ahead)),
	}, profile, length)
	branch := *f
	branch.width, branch.height, branch.litresPerSecond = diameter, 0, litresPerSecond
	branch.at, branch.ahead, branch.side, branch.open = mouth, toward, f.ahead, f.Outlet(tee, mouth, toward)
	f.litresPerSecond -= litresPerSecond
	return &branch
}

func (t *tower) mechanical() {
	north, south, east := geom.Vec{Y: 1}, geom.Vec{Y: -1}, geom.Vec{X: 1}
	main := &fitter{
		tower: t, trade: "Duct", material: "Galvanised steel", system: ifcwrite.System{Name: "Supply air SA-4", Kind: "AIRCONDITIONING"},
		width: 0.6, height: 0.3, litresPerSecond: 1300, at: onLevel4(riserX, 15, 0), ahead: geom.Vec{Z: 1}, side: east,
	}
	runTo := func(name string, x float64) { main.straight(name, x-main.at.X) }
	main.straight("D18", ductHeight-main.height)
	main.bend(south, main.height)
	main.straight("D19", main.at.Y-corridorY-main.width)
	main.bend(east, main.width)
	runTo("D20", 7.2)
	main.tee(north, 0.3, 250).zone("4-01")
	runTo("D21", 12.5)
	main.tee(south, 0.3, 200).zone("4-03")
	runTo("D22", 23)
	main.tee(south, 0.3, 450).zone("4-02")
	runTo("D23", 32.5)
	main.tee(north, 0.3, 200).zone("4-04")
	runTo("D24", 33.6)
	main.tee(south, 0.3, 200).zone("4-05")
	profile, size := main.profile()
	main.join(ifcwrite.Element{
		Class: "IfcDuctFitting", Name: "End cap", Type: size + " cap",
		Body: bodyOf(ifcwrite.Bar(profile, main.at, main.at.Add(east.Scale(0.05)), main.side)),
	})
	t.coldRoom()
}

// zone lays a branch to a terminal unit and its two diffusers.
func (f *fitter) zone(zone string) {
	f.straight("D"+zone+"a", 2.2)
	name := "VAV-" + zone
	f.inline(ifcwrite.Element{
		Class: "IfcAirTerminalBox", Predefined: "VARIABLEFLOWPRESSUREINDEPENDANT", Name: name, Tag: name, Type: "Single-duct VAV unit 300",
		Properties: nameplate("Example Air Systems", "SDV-300", "EAS-26-"+zone, "2026-09-01", "2028-08-31"),
	}, ifcwrite.Rectangle{Width: 0.5, Height: 0.38}, 0.8)
	f.straight("D"+zone+"b", 0.5)
	spur := f.tee(geom.Vec{X: 1}, 0.25, f.litresPerSecond/2)
	spur.straight("D"+zone+"c", 0.9)
	spur.diffuser("SD-" + zone + "-1")
	f.straight("D"+zone+"d", 0.9)
	f.diffuser("SD-" + zone + "-2")
}

func (f *fitter) diffuser(name string) {
	const plenum = 0.2
	f.bend(geom.Vec{Z: -1}, f.width)
	f.straight(name+" drop", f.at.Z-level4Height-ceilingTop-plenum)
	f.join(ifcwrite.Element{
		Class: "IfcAirTerminal", Predefined: "DIFFUSER", Name: name, Tag: name, Type: "Square diffuser 600",
		Body: bodyOf(blockBetween(f.at.Add(geom.Vec{X: -0.3, Y: -0.3}), f.at.Add(geom.Vec{X: 0.3, Y: 0.3, Z: -plenum}))),
	})
}

func nameplate(maker, model, serial, warrantyStart, warrantyEnd string) []ifcwrite.Property {
	return []ifcwrite.Property{
		ifcwrite.Label("Pset_ManufacturerTypeInformation", "Manufacturer", maker),
		ifcwrite.Label("Pset_ManufacturerTypeInformation", "ModelLabel", model),
		ifcwrite.Label("Pset_ManufacturerOccurrence", "SerialNumber", serial),
		ifcwrite.Label("Pset_Warranty", "WarrantyStartDate", warrantyStart),
		ifcwrite.Label("Pset_Warranty", "WarrantyEndDate", warrantyEnd),
	}
}

func (t *tower) coldRoom() {
	t.Add(ifcwrite.Element{
		Class: "IfcUnitaryEquipment", Name: "CR-02", Tag: "CR-02", Type: "Walk-in cold room", Storey: t.level1,
		System: ifcwrite.System{Name: "Kitchen refrigeration", Kind: "REFRIGERATION"},
		Body: bodyOf(
			blockBetween(geom.Vec{X: 8.8, Y: 5.2}, geom.Vec{X: 11.9, Y: 7.9, Z: 2.4}),
			blockBetween(geom.Vec{X: 10.6, Y: 6.9, Z: 2.4}, geom.Vec{X: 11.6, Y: 7.6, Z: 2.95})),
		Properties: append(nameplate("Example Refrigeration", "WIC-20", "ER-25-0482", "2026-03-02", "2029-03-01"),
			ifcwrite.Label("Refrigeration", "Refrigerant", "R-449A"),
			ifcwrite.Label("Refrigeration", "SetPoint", "3 °C")),
	})
}

func (t *tower) electrical() {
	t.Add(ifcwrite.Element{
		Class: "IfcElectricDistributionBoard", Predefined: "DISTRIBUTIONBOARD", Name: "LP-4", Tag: "LP-4", Type: "Panelboard 480Y/277 V",
		Storey: t.level4, System: ifcwrite.System{Name: "Power", Kind: "ELECTRICAL"},
		Body: bodyOf(blockBetween(onLevel4(25.2, 15.925, 0.7), onLevel4(25.8, 16.125, 1.9))),
		Properties: append(nameplate("Example Switchgear", "PB-225", "ES-26-1170", "2026-09-01", "2027-08-31"),
			ifcwrite.Measure("Pset_ElectricalDeviceCommon", "RatedVoltage", "IfcElectricVoltageMeasure", 480)),
	})
	tray := func(name string, from, ahead geom.Vec, length float64) {
		f := fitter{
			tower: t, trade: "CableCarrier", material: "Galvanised steel", system: ifcwrite.System{Name: "Data containment", Kind: "DATA"},
			width: 0.2, height: 0.06, at: from, ahead: ahead, side: geom.Vec{Z: 1}.Cross(ahead),
		}
		f.straight(name, length)
	}
	tray("T01", onLevel4(26.4, 15, 3.825), geom.Vec{X: -1}, 4.8)
	tray("T03", onLevel4(13.5, 14.5, 3.38), geom.Vec{Y: 1}, 9)
}

// drainHeightAt returns the height of drain P07, which falls westward at 1 in 50.
func drainHeightAt(x float64) float64 { return 3.43 - (16-x)/50 }

func (t *tower) plumbing() {
	from, to := onLevel4(16, postY, drainHeightAt(16)), onLevel4(5.4, postY, drainHeightAt(5.4))
	f := fitter{
		tower: t, trade: "Pipe", material: "PVC", system: ifcwrite.System{Name: "Sanitary drain", Kind: "WASTEWATER"},
		width: 0.11, at: from, ahead: to.Sub(from).Unit(), side: geom.Vec{Y: 1},
	}
	f.straight("P07", to.Sub(from).Length())
	f.bend(geom.Vec{Z: -1}, 1.5*f.width)
	f.straight("P08", f.at.Z-level4Height)
}
