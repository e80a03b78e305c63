package demo

import "strings"

func init() { addPart(modelsStage, loadModels) }

func loadModels(site *Site) {
	owners := map[string]string{
		"structure": Engineers, "architecture": Engineers, "mechanical": HVAC, "electrical": Electrical, "plumbing": Plumbing,
	}
	manager := site.Person("manager")
	for _, file := range Models() {
		manager.Do("import_model", Args{
			"file":    manager.Upload(file.Name, file.Data),
			"name":    strings.ToUpper(file.Trade[:1]) + file.Trade[1:],
			"trade":   file.Trade,
			"company": owners[file.Trade],
		})
	}
	manager.Do("tie_elements", Args{"activity": "A4110", "selection": Args{"models": []string{"mechanical"}, "storeys": []string{"Level 4"}}})
}
