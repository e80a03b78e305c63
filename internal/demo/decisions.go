package demo

import "time"

func init() { addPart(decisionsStage, loadDecisions) }

func loadDecisions(site *Site) {
	manager := site.Person("manager")
	var found struct {
		Groups []struct {
			Clashes []struct {
				ID string `json:"id"`
			} `json:"clashes"`
		} `json:"groups"`
	}
	manager.Do("list_clashes", Args{"text": "D22"}).Into(&found)
	for _, group := range found.Groups[:min(1, len(found.Groups))] {
		manager.Do("open_decision", Args{
			"clash":      group.Clashes[0].ID,
			"title":      "Supply duct D22 hits beam B14",
			"brief":      "B14 was deepened after the ductwork was coordinated. The main supply duct now runs through its web, above the Level 4 corridor.",
			"found":      site.Local().AddDate(0, 0, -3).Format(time.DateOnly),
			"activities": []string{"A4110"},
		})
	}
}
