package asset

import (
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/format/assetfile"
	"github.com/holdpoint/holdpoint/internal/format/table"
	"github.com/holdpoint/holdpoint/internal/site/imports"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

const mostPerImport = 50_000

func init() {
	action.Define(Module, action.Spec{
		Name:        "import_assets",
		Description: "Add the equipment in an uploaded COBie workbook, or CSV or XLSX list, to the register. An asset that is there already, by GUID or tag, has its blanks filled in.",
		Effect:      action.Replaces,
		Asks:        true,
		Pages:       onRegister,
	}, importFile)
	action.Define(Module, action.Spec{
		Name:        "import_model_assets",
		Description: "Add the equipment in the project's IFC models to the register. An asset that is there already, by GUID or tag, has its blanks filled in.",
		Effect:      action.Replaces,
		Asks:        true,
		Pages:       onRegister,
	}, importModels)
}

type importInput struct {
	File      string        `json:"file" maxLength:"100"`
	Overwrite bool          `json:"overwrite,omitempty" doc:"Where the register says otherwise, take the file's value. Your person is asked first."`
	Options   table.Options `json:"options,omitempty"`
}

type imported struct {
	Added       int `json:"added"`
	Updated     int `json:"updated"`
	Unchanged   int `json:"unchanged"`
	Maintenance int `json:"maintenance,omitempty" doc:"How many recurring tasks were added."`
	Differences int `json:"differences,omitempty" doc:"How many values the register kept, though the source says otherwise."`
	ImportRemarks
}

func importFile(c *action.Call, in importInput) (imported, error) {
	upload, err := c.Upload(in.File)
	if err != nil {
		return imported{}, err
	}
	in.Options.Location = c.Location()
	register, err := assetfile.Read(upload.Name, upload.Data, in.Options)
	if err != nil {
		return imported{}, imports.Refuse(err, "options.")
	}
	m := merger{call: c, source: upload.Name, overwrite: in.Overwrite, inModel: func(string) bool { return false }}
	return m.merge(register)
}

type importModelsInput struct {
	Model     string `json:"model,omitempty" maxLength:"400" doc:"One model's id; all of them if left out."`
	Devices   bool   `json:"devices,omitempty" doc:"Also take diffusers, valves, lights, outlets and the like."`
	Overwrite bool   `json:"overwrite,omitempty" doc:"Where the register says otherwise, take the model's value. Your person is asked first."`
}

func importModels(c *action.Call, in importModelsInput) (imported, error) {
	set, err := models.Current(c)
	if err != nil {
		return imported{}, err
	}
	if len(set.Models) == 0 {
		return imported{}, refusal.New(refusal.PreconditionFailed, "The project has no model.").
			Then("Add one on the Models page, or import a list.")
	}
	buildings := set.Buildings()
	if in.Model != "" {
		wanted, err := models.Models.Resolve(c, in.Model)
		if err != nil {
			return imported{}, err
		}
		// The other models still say which room each item is in.
		for i, model := range set.Models {
			if model.ID != wanted.ID {
				buildings[i] = &building.Model{Spaces: model.Spaces}
			}
		}
	}
	m := merger{call: c, source: "the model", overwrite: in.Overwrite, inModel: func(guid string) bool {
		_, there := set.ByGUID(guid)
		return there
	}}
	return m.merge(assetfile.FromModels(buildings, in.Devices))
}
