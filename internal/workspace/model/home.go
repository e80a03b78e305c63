package model

import (
	"strconv"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

func init() { Module.Provide(action.Overview(overview)) }

func overview(c *action.Call) ([]action.Tile, error) {
	open, err := c.Items().Summaries(models.Clashes.Name, item.Query{Statuses: []string{models.Open}})
	if err != nil {
		return nil, err
	}
	inUse, err := models.InUse(c)
	if len(inUse) == 0 {
		return nil, err
	}
	detail := "in " + phrase.Count(len(inUse), "model")
	return []action.Tile{{
		Label:  "Open clashes",
		Value:  strconv.Itoa(len(open)),
		Detail: detail,
		Page:   "models",
		Alert:  len(open) > 0,
	}}, nil
}
