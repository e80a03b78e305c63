package ifc

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

const millimetres = `<SIUnit *,.LENGTHUNIT.,.MILLI.,.METRE.>`

func relation(kind, args string) string { return `<Rel` + kind + ` '',$,$,$,` + args + `>` }

// office is two lengths of duct in a room, with all that can be said of them.
func office() []byte {
	const litres = `<DerivedUnit (<DerivedUnitElement <SIUnit *,.VOLUMEUNIT.,.DECI.,.CUBIC_METRE.>,1>,<DerivedUnitElement <SIUnit *,.TIMEUNIT.,$,.SECOND.>,-1>),.VOLUMETRICFLOWRATEUNIT.,$>`
	const upper = `<BuildingStorey 'L2',$,'Level 2',$,$,<LocalPlacement <LocalPlacement $,<At 0.,0.,500.>>,<At 0.,0.,3000.>>,$,$,.ELEMENT.,3000.>`
	const lower = `<BuildingStorey 'L1',$,'Level 1',$,$,<LocalPlacement $,<At 0.,0.,500.>>,$,$,.ELEMENT.,0.>`
	const kind = `<DuctSegmentType 't',$,'Round',$,$,(<PropertySet '',$,'Duct',$,(<PropertySingleValue 'Rated',$,IFCBOOLEAN(.F.),$>,<PropertySingleValue 'Maker',$,IFCLABEL('Acme'),$>)>),$,$,$,.RIGIDSEGMENT.>`
	const properties = `<PropertySet '',$,'Duct',$,(<PropertySingleValue 'Rated',$,IFCBOOLEAN(.T.),$>,<PropertySingleValue 'Flow',$,IFCVOLUMETRICFLOWRATEMEASURE(250.),$>,
		<ComplexProperty 'Lining',$,'',(<PropertyBoundedValue 'Depth',$,IFCPOSITIVELENGTHMEASURE(50.),IFCPOSITIVELENGTHMEASURE(25.),$>)>,<PropertyListValue 'Zones',$,(IFCINTEGER(1),IFCINTEGER(2)),$>)>`
	const quantities = `<ElementQuantity '',$,'Size',$,$,(<QuantityLength 'Length',$,$,1100.,$>,<QuantityWeight 'Mass',$,<SIUnit *,.MASSUNIT.,$,.GRAM.>,1500.,$>)>`
	const outlet, inlet = `<DistributionPort 'out',$,$,$,$,<LocalPlacement $,<Axis2Placement3D <P 1000.,0.,0.>,<D 1.,0.,0.>,$>>,$,$>`, `<DistributionPort 'in',$,$,$,$,$,$,$>`
	const layers = `<MaterialLayerSetUsage <MaterialLayerSet (<MaterialLayer <Material 'Steel'>,1.>,<MaterialLayer <Material 'Wool'>,1.>,<MaterialLayer <Material 'Steel'>,2.>)>>`
	cube := block(0, 0, 0, 1000, 1000, 1000)
	room := `<Space 'room',$,'2.01',$,$,` + here + `,` + shape(cube) + `,'K\X2\00FC\X0\che',.ELEMENT.,.INTERNAL.,$>`
	duct, next := `<FlowSegment 'duct',$,'D22',$,$,`+here+`,`+shape(cube)+`,'4711'>`, thing("DuctFitting", "bend", here, cube)
	return sample(millimetres+","+litres, upper+lower+
		relation("Aggregates", upper+",("+room+")")+relation("ContainedInSpatialStructure", "("+duct+"),"+room)+
		relation("DefinesByType", "("+duct+"),"+kind)+relation("AssociatesMaterial", "("+kind+"),"+layers)+
		relation("DefinesByProperties", "("+duct+"),IFCPROPERTYSETDEFINITIONSET(("+properties+","+quantities+"))")+
		relation("AssignsToGroup", "("+duct+"),$,<DistributionSystem '',$,'Supply air'>")+
		relation("Nests", duct+",("+outlet+")")+relation("ConnectsPortToElement", inlet+","+next)+relation("ConnectsPorts", outlet+","+inlet+",$")+
		`<Grid 'g',$,$,$,$,<LocalPlacement $,<At 1000.,0.,0.>>,$,(<GridAxis 'A',<Line2 0 0, 0 9000>,.T.>),(),$>`+
		`<MapConversion $,<ProjectedCRS 'EPSG:28992',$,$,$,$,$,`+metres+`>,150000.,450000.,10.,0.,1.,0.001>`)
}

func TestWhatTheFileSaysOfAnElement(t *testing.T) {
	model := mustRead(t, office())
	want := building.Element{
		GUID: "duct", Class: "IfcFlowSegment", Name: "D22", Tag: "4711", Kind: "RIGIDSEGMENT", Type: "Round", TypeKind: "IfcDuctSegmentType",
		Storey: "L2", Space: "room", System: "Supply air", Material: "Steel, Wool", Box: geom.Box{Max: geom.Vec{X: 1, Y: 1, Z: 1}},
		Ports: []building.Port{{GUID: "out", Position: geom.Vec{X: 1}, Direction: geom.Vec{X: 1}, Neighbour: "bend"}},
		Properties: []building.Property{
			{Set: "Duct", Name: "Rated", Value: "true"},
			{Set: "Duct", Name: "Flow", Value: "0.25", Unit: "m³/s"},
			{Set: "Duct", Name: "Lining / Depth", Value: "0.025 to 0.05", Unit: "m"},
			{Set: "Duct", Name: "Zones", Value: "1, 2"},
			{Set: "Size", Name: "Length", Value: "1.1", Unit: "m"},
			{Set: "Size", Name: "Mass", Value: "1.5", Unit: "kg"},
			{Set: "Duct", Name: "Maker", Value: "Acme"},
		},
	}
	if diff := cmp.Diff(want, model.Elements[0], cmpopts.IgnoreFields(want, "Parts")); diff != "" {
		t.Error(diff)
	}
	if got := model.Elements[1].Ports[0].Neighbour; got != "duct" {
		t.Errorf("the bend's neighbour is %q", got)
	}
}

func TestWhatTheFileSaysOfTheBuilding(t *testing.T) {
	model := mustRead(t, office())
	room := model.Spaces[0]
	got := fmt.Sprintln(model.Schema, model.Exporter, model.Storeys, model.Grid, room.Name, room.LongName, room.Storey, len(room.Parts), model.Warnings)
	if want := "IFC4 Tests [{L1 Level 1 0.5} {L2 Level 2 3.5}] [{A {1 0 0} {1 9 0}}] 2.01 Küche L2 1 []\n"; got != want {
		t.Errorf("got  %swant %s", got, want)
	}
	onMap := model.Georeference.ToMap.Apply(geom.Vec{X: 2})
	if model.Georeference.System != "EPSG:28992" || onMap != (geom.Vec{X: 150000, Y: 450002, Z: 10}) {
		t.Errorf("two metres along X is at %v in %s", onMap, model.Georeference.System)
	}
}

func TestStoreysPlacedAtOnePointTakeTheirStatedElevations(t *testing.T) {
	model := mustRead(t, sample(millimetres, `<BuildingStorey 'b',$,'B',$,$,`+here+`,$,$,$,2500.><BuildingStorey 'a',$,'A',$,$,`+here+`,$,$,$,-3000.>`))
	if got := fmt.Sprint(model.Storeys); got != "[{a A -3} {b B 2.5}]" {
		t.Error(got)
	}
}

func TestOptionsLeaveOutOnlyWhatTheyName(t *testing.T) {
	for want, options := range map[string]Options{"0 1 1 Round": {SkipProperties: true}, "0 0 0 ": {ShapesOnly: true}, "7 1 1 Round": {}} {
		model, err := ReadContext(t.Context(), office(), options)
		if err != nil {
			t.Fatal(err)
		}
		duct := model.Elements[0]
		if got := fmt.Sprint(len(duct.Properties), len(duct.Ports), len(model.Spaces), " ", duct.Type); got != want || len(duct.Parts) != 1 {
			t.Errorf("%+v gives %q, want %q", options, got, want)
		}
	}
}
