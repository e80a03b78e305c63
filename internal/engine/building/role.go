package building

import "strings"

// A Role is the part that an element plays in a building, as far as drawings
// and clash reports care.
type Role string

// The roles. Whatever is not recognised, such as a proxy, is Other.
const (
	Wall      Role = "wall"
	Structure Role = "structure"
	Slab      Role = "slab"
	Opening   Role = "opening" // doors, windows and glazing
	Stair     Role = "stair"
	Covering  Role = "covering"
	Furniture Role = "furniture"
	Service   Role = "service"
	Other     Role = "other"
)

// RoleOf judges e by its class, then by its type's class, and then by whether
// it has ports or a system, since some exporters call everything a proxy.
func RoleOf(e *Element) Role {
	if isSteelPlate(e) {
		return Structure
	}
	for _, class := range [...]string{e.Class, e.TypeKind} {
		if role := roleOfClass(class); role != Other {
			return role
		}
	}
	if len(e.Ports) > 0 || e.System != "" {
		return Service
	}
	return Other
}

// isSteelPlate tells a plate of the steelwork from a curtain wall's panel, which has the same class.
func isSteelPlate(e *Element) bool {
	if !strings.HasPrefix(e.Class, "IfcPlate") || e.Kind == "CURTAIN_PANEL" {
		return false
	}
	return strings.HasSuffix(e.Kind, "_PLATE") || strings.Contains(strings.ToLower(e.Material), "steel")
}

func roleOfClass(class string) Role {
	class = strings.TrimPrefix(class, "Ifc")
	for _, suffix := range [...]string{"StandardCase", "ElementedCase", "Type", "Style"} {
		class = strings.TrimSuffix(class, suffix)
	}
	switch class {
	case "Wall", "Chimney":
		return Wall
	case "Column", "Beam", "Member", "Footing", "Pile", "CaissonFoundation", "DeepFoundation", "Bearing",
		"ReinforcingBar", "ReinforcingMesh", "Tendon", "TendonAnchor", "TendonConduit", "ElementAssembly":
		return Structure
	case "Slab", "Roof":
		return Slab
	case "Door", "Window", "CurtainWall", "Plate":
		return Opening
	case "Stair", "StairFlight", "Ramp", "RampFlight", "Railing":
		return Stair
	case "Covering":
		return Covering
	case "FurnishingElement", "Furniture", "SystemFurnitureElement":
		return Furniture
	case "Actuator", "AirTerminalBox", "AirToAirHeatRecovery", "Alarm", "AudioVisualAppliance", "Boiler", "Burner", "Chiller", "Coil",
		"CommunicationsAppliance", "Compressor", "Condenser", "Controller", "CooledBeam", "CoolingTower", "Damper",
		"EnergyConversionDevice", "Engine", "EvaporativeCooler", "Evaporator", "Fan", "Filter", "HeatExchanger", "Humidifier",
		"Interceptor", "JunctionBox", "Lamp", "LightFixture", "MedicalDevice", "MobileTelecommunicationsAppliance", "MotorConnection",
		"Outlet", "ProtectiveDevice", "ProtectiveDeviceTrippingUnit", "Pump", "Sensor", "SolarDevice", "SpaceHeater", "SwitchingDevice",
		"Tank", "Transformer", "TubeBundle", "UnitaryControlElement", "UnitaryEquipment", "Valve":
		return Service
	}
	for _, prefix := range [...]string{"Flow", "Duct", "Pipe", "Cable", "Distribution", "Electric"} {
		if strings.HasPrefix(class, prefix) {
			return Service
		}
	}
	if strings.HasSuffix(class, "Terminal") {
		return Service
	}
	return Other
}
