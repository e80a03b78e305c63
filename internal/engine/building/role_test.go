package building

import "testing"

func TestRoles(t *testing.T) {
	for name, tc := range map[string]struct {
		element Element
		want    Role
	}{
		"a chilled beam in IFC2X3":     {Element{Class: "IfcEnergyConversionDevice"}, Service},
		"a chilled beam in IFC4":       {Element{Class: "IfcCooledBeam"}, Service},
		"a heat recovery unit":         {Element{Class: "IfcAirToAirHeatRecovery"}, Service},
		"a proxy typed as an alarm":    {Element{Class: "IfcBuildingElementProxy", TypeKind: "IfcAlarmType"}, Service},
		"a curtain wall's pane":        {Element{Class: "IfcPlate", Material: "Glass"}, Opening},
		"a curtain wall's steel panel": {Element{Class: "IfcPlate", Kind: "CURTAIN_PANEL", Material: "Steel"}, Opening},
		"a steelwork plate":            {Element{Class: "IfcPlate", Material: "STEEL/S355JR"}, Structure},
		"a gusset":                     {Element{Class: "IfcPlate", Kind: "GUSSET_PLATE"}, Structure},
		"a caisson":                    {Element{Class: "IfcCaissonFoundation"}, Structure},
	} {
		if got := RoleOf(&tc.element); got != tc.want {
			t.Errorf("%s is %s, want %s", name, got, tc.want)
		}
	}
}
