package model

import (
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/building"
)

// A sign is a part of a file's name, or of a class, that points to a trade.
type sign struct {
	trade          string
	names, classes []string
}

func tradeSigns() []sign {
	return []sign{
		{"fire", []string{"sprinkler", "fire"}, []string{"FireSuppression"}},
		{"mechanical", []string{"mech", "hvac", "duct", "heating", "boiler"}, []string{"Duct", "AirTerminal", "Damper", "Fan", "Boiler", "SpaceHeater"}},
		{"electrical", []string{"elec"}, []string{"Cable", "Light", "Outlet", "Electric", "Switching"}},
		{"plumbing", []string{"plumb", "sewer", "drain"}, []string{"Pipe", "Sanitary", "Valve"}},
		{"structure", []string{"struct", "steel", "frame", "concrete"}, []string{"Beam", "Column", "Footing", "Pile", "Reinforcing"}},
		{"architecture", []string{"arch"}, []string{"Wall", "Door", "Window", "Covering", "Furni"}},
	}
}

// guessTrade goes by the file's name, and failing that by what it holds most of.
func guessTrade(fileName string, model *building.Model) string {
	signs, services := tradeSigns(), 0
	for i := range model.Elements {
		if building.RoleOf(&model.Elements[i]) == building.Service {
			services++
		}
	}
	// A file of services is often named for the building that they are in.
	if 2*services > len(model.Elements) {
		signs = slices.DeleteFunc(signs, func(s sign) bool { return s.trade == "structure" || s.trade == "architecture" })
	}
	mentions := func(text string, parts []string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
	}
	if i := slices.IndexFunc(signs, func(s sign) bool { return mentions(strings.ToLower(fileName), s.names) }); i >= 0 {
		return signs[i].trade
	}
	classes := map[string]int{}
	for i := range model.Elements {
		classes[model.Elements[i].Class+model.Elements[i].TypeKind]++
	}
	best, most := "other", 0
	for _, s := range signs {
		votes := 0
		for class, elements := range classes {
			if mentions(class, s.classes) {
				votes += elements
			}
		}
		if votes > most {
			best, most = s.trade, votes
		}
	}
	return best
}
