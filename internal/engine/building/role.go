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

func roleOfClass(class string) Role {
	class = strings.TrimPrefix(class, "Ifc")
	for _, suffix := range [...]string{"StandardCase", "ElementedCase", "Type", "Style"} {
		class = strings.TrimSuffix(class, suffix)
	}
	switch class {
	case "Wall", "Chimney":
		return Wall
	case "Column", "Beam", "Member", "Footing", "Pile", "ReinforcingBar", "ReinforcingMesh", "Tendon", "ElementAssembly":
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
	case "EnergyConversionDevice", "Fan", "Pump", "Valve", "Damper", "Boiler", "Chiller", "Coil", "Tank", "Filter", "AirTerminalBox",
		"UnitaryEquipment", "HeatExchanger", "SpaceHeater", "LightFixture", "Outlet", "SwitchingDevice", "JunctionBox", "Sensor", "Transformer":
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
