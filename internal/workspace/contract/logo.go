package contract

import (
	"net/http"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "download_logo",
		Description: "Get the letterhead's logo.",
		Roles:       contracts.Bookkeepers,
		Unlisted:    true,
	}, downloadLogo)
}

type logoInput struct {
	Logo string `json:"logo" maxLength:"64" doc:"Its hash, as get_contract gives it."`
}

func downloadLogo(c *action.Call, in logoInput) (action.File, error) {
	contract, err := contracts.Current(c)
	if err != nil {
		return action.File{}, err
	}
	if in.Logo == "" || in.Logo != contract.Letterhead.Logo {
		return action.File{}, refusal.New(refusal.NotFound, "That is not the letterhead's logo.")
	}
	logo, err := c.File(in.Logo)
	return action.File{Name: "logo", Type: http.DetectContentType(logo.Data), Data: logo.Data}, err
}
