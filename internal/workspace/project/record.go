package project

import (
	"bytes"
	"encoding/json"
	"fmt"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/archive"
	"github.com/holdpoint/holdpoint/internal/core/audit"
)

func init() {
	checkpoint := forManagers("download_checkpoint", "Get the server's signed word on where the ledger stands, to keep elsewhere.", action.Reads)
	checkpoint.Roles = []access.Role{access.Owner}
	action.Define(Module, checkpoint, downloadCheckpoint)
	action.Define(Module, forManagers("export_project", "Get the whole project as one file. For administrators.", action.Reads), exportProject)
}

func downloadCheckpoint(c *action.Call, _ action.None) (action.File, error) {
	checkpoint, err := audit.Sign(c.Runner().Keys, c.Project, c.Now)
	if err != nil {
		return action.File{}, err
	}
	text, err := json.MarshalIndent(checkpoint, "", "  ")
	return action.File{Name: fmt.Sprintf("%s-checkpoint-%d.json", c.Project.ID, c.Project.Seq), Type: "application/json", Data: text}, err
}

// exportProject is for administrators, because it holds what even a manager's
// scope leaves out.
func exportProject(c *action.Call, _ action.None) (action.File, error) {
	if err := c.RequireAdmin("export a project"); err != nil {
		return action.File{}, err
	}
	var out bytes.Buffer
	_, err := archive.Export(c.Snapshot(), c.Project, &out, c.Now)
	name := c.Project.ID + "-" + c.Now.In(c.Location()).Format(time.DateOnly) + ".zip"
	return action.File{Name: name, Type: "application/zip", Data: out.Bytes()}, err
}
