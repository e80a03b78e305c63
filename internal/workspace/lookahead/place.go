package lookahead

import (
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "get_lookahead_place",
		Description: "Tell the page what kind of item its address names, and who can own a constraint or a package.",
		Unlisted:    true,
	}, getPlace)
}

type placeInput struct {
	ID string `json:"id,omitempty" maxLength:"400"`
}

// A Place is what the page needs before it can choose a view.
type Place struct {
	Item      item.Ref `json:"item,omitzero"`
	Members   []string `json:"members"`
	Companies []string `json:"companies"`
}

func getPlace(c *action.Call, in placeInput) (Place, error) {
	var place Place
	people, err := loadParties(c)
	if err != nil {
		return place, err
	}
	for _, member := range people.members {
		if !isOutsider(c) || member.Company == c.Actor.Company || member.Role != string(c.Actor.Role) {
			place.Members = append(place.Members, member.Name)
		}
	}
	for _, company := range people.companies {
		if !isOutsider(c) {
			place.Companies = append(place.Companies, company.Name)
		}
	}
	view, _, err := c.Locate("lookahead", in.ID)
	place.Item = view.Item
	return place, err
}
