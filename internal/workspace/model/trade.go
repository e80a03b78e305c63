package model

import (
	"regexp"
	"slices"
	"strings"
	"sync"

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

// fileWord is a word of a file's name, which may run on from another as in "TowerHVAC".
var fileWord = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[A-Z]+[a-z]*|[a-z]+`) })

// isIn looks only at how words begin: a file of March is not the architect's.
func (s sign) isIn(fileName string) bool {
	for _, word := range fileWord().FindAllString(fileName, -1) {
		if slices.ContainsFunc(s.names, func(name string) bool { return strings.HasPrefix(strings.ToLower(word), name) }) {
			return true
		}
	}
	return false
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
	if i := slices.IndexFunc(signs, func(s sign) bool { return s.isIn(fileName) }); i >= 0 {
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
			if slices.ContainsFunc(s.classes, func(part string) bool { return strings.Contains(class, part) }) {
				votes += elements
			}
		}
		if votes > most {
			best, most = s.trade, votes
		}
	}
	return best
}
