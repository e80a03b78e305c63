package logistics

import (
	"strconv"

	"github.com/holdpoint/holdpoint/internal/core/action"
)

func init() { Module.Provide(action.Overview(overview)) }

func overview(c *action.Call) ([]action.Tile, error) {
	open, err := openBoards(c)
	var booked, late int
	for _, s := range open {
		booked += len(s.Body.Order)
		late += s.Body.day().Evaluate(s.Body.Order, s.Body.actual()).Metrics.Late
	}
	if booked == 0 {
		return nil, err
	}
	detail := "of " + strconv.Itoa(booked) + " on open shifts"
	return []action.Tile{{
		Label:  "Deliveries expected late",
		Value:  strconv.Itoa(late),
		Detail: detail,
		Page:   page,
		Alert:  late > 0,
	}}, err
}
