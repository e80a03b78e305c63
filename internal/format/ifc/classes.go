package ifc

import (
	"strings"
	"sync"
)

// A role is what the reader does with the records of a class.
type role uint8

const (
	roleNone    role = iota
	roleElement      // a physical thing
	rolePlace        // a site, building or road, which is an element if it has a body
	roleStorey
	roleSpace
	roleZone
	roleOther // known, but never an element
)

type class struct {
	name string
	role role
}

// classes holds the classes of IFC 2X3, 4 and 4X3 by their names in a file.
var classes = sync.OnceValue(func() map[string]class {
	all := make(map[string]class, 256)
	for r, names := range [...]string{
		roleElement: elementClasses, rolePlace: placeClasses, roleOther: otherClasses,
		roleStorey: "BuildingStorey", roleSpace: "Space", roleZone: "SpatialZone",
	} {
		for name := range strings.FieldsSeq(names) {
			all["IFC"+strings.ToUpper(name)] = class{"Ifc" + name, role(r)}
		}
	}
	return all
})

// spelled returns a class's name in the schema's mixed case, if it is known.
func spelled(typeName string) string {
	if known, ok := classes()[typeName]; ok {
		return known.name
	}
	if known, ok := classes()[strings.TrimSuffix(typeName, "TYPE")]; ok {
		return known.name + "Type"
	}
	return typeName
}

const placeClasses = `
Bridge BridgePart Building Facility FacilityPart FacilityPartCommon MarineFacility MarinePart Railway RailwayPart Road
RoadPart Site
`

const otherClasses = `
Alignment Annotation ChamferEdgeFeature DistributionPort DoorStyle EarthworksCut EdgeFeature ElectricHeaterType
ExternalSpatialElement FeatureElementSubtraction GasTerminalType Grid OpeningElement OpeningStandardCase Referent
RoundedEdgeFeature TypeObject TypeProduct VirtualElement VoidingFeature WindowStyle
`

const elementClasses = `
Actuator AirTerminal AirTerminalBox AirToAirHeatRecovery Alarm AudioVisualAppliance Beam BeamStandardCase Bearing
Boiler Borehole BuildingElement BuildingElementComponent BuildingElementPart BuildingElementProxy BuiltElement Burner
CableCarrierFitting CableCarrierSegment CableFitting CableSegment CaissonFoundation Chiller Chimney CivilElement Coil
Column ColumnStandardCase CommunicationsAppliance Compressor Condenser Controller ConveyorSegment CooledBeam
CoolingTower Course Covering CurtainWall Damper DeepFoundation DiscreteAccessory DistributionBoard
DistributionChamberElement DistributionControlElement DistributionElement DistributionFlowElement Door
DoorStandardCase DuctFitting DuctSegment DuctSilencer EarthworksElement EarthworksFill ElectricAppliance
ElectricDistributionBoard ElectricDistributionPoint ElectricFlowStorageDevice ElectricFlowTreatmentDevice
ElectricGenerator ElectricMotor ElectricTimeControl ElectricalElement Element ElementAssembly ElementComponent
EnergyConversionDevice Engine EquipmentElement EvaporativeCooler Evaporator Fan Fastener FeatureElement
FeatureElementAddition Filter FireSuppressionTerminal FlowController FlowFitting FlowInstrument FlowMeter
FlowMovingDevice FlowSegment FlowStorageDevice FlowTerminal FlowTreatmentDevice Footing FurnishingElement Furniture
GeographicElement Geomodel Geoslice GeotechnicalAssembly GeotechnicalElement GeotechnicalStratum HeatExchanger
Humidifier ImpactProtectionDevice Interceptor JunctionBox Kerb Lamp LightFixture LiquidTerminal MechanicalFastener
MedicalDevice Member MemberStandardCase MobileTelecommunicationsAppliance MooringDevice MotorConnection
NavigationElement Outlet Pavement Pile PipeFitting PipeSegment Plate PlateStandardCase ProjectionElement
ProtectiveDevice ProtectiveDeviceTrippingUnit Proxy Pump Rail Railing Ramp RampFlight ReinforcedSoil ReinforcingBar
ReinforcingElement ReinforcingMesh Roof SanitaryTerminal Sensor ShadingDevice Sign Signal Slab SlabElementedCase
SlabStandardCase SolarDevice SpaceHeater StackTerminal Stair StairFlight SurfaceFeature SwitchingDevice
SystemFurnitureElement Tank Tendon TendonAnchor TendonConduit TrackElement Transformer TransportElement
TransportationDevice TubeBundle UnitaryControlElement UnitaryEquipment Valve Vehicle VibrationDamper VibrationIsolator
Wall WallElementedCase WallStandardCase WasteTerminal Window WindowStandardCase
`
