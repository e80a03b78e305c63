package home_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/home"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
)

func TestEveryHomeIsSoundAndSleepsEveryone(t *testing.T) {
	for bedrooms := 1; bedrooms <= home.MaxBedrooms; bedrooms++ {
		for people := 1; people <= home.MaxSharing*bedrooms; people++ {
			plan, err := home.Build(home.Household{Bedrooms: bedrooms, People: people, Wheelchair: people%2 == 0})
			if err != nil || plan.Validate() != nil {
				t.Fatalf("%d bedrooms for %d: %v, %v", bedrooms, people, err, plan.Validate())
			}
			hall, sleepers := plan.Rooms[0], 0
			for i, room := range plan.Rooms[1:] {
				sleepers += len(room.Brief.Who)
				inside, outside := room.Shell().Doors[0].Middle().Add(room.Origin), hall.Shell().Doors[i+1].Middle().Add(hall.Origin)
				if inside.DistanceTo(outside) != layout.WallThickness {
					t.Errorf("%s: the door of %s does not meet the hall's", plan.Name, room.ID)
				}
				for _, other := range plan.Rooms[:i+1] {
					if room.Outline.Moved(room.Origin).Overlaps(plane.Bounds(other.Outline.Moved(other.Origin)...)) {
						t.Errorf("%s: %s overlaps %s", plan.Name, room.ID, other.ID)
					}
				}
			}
			if sleepers != people {
				t.Errorf("%s sleeps %d", plan.Name, sleepers)
			}
		}
	}
}

func TestWhoSleepsWhere(t *testing.T) {
	plan, _ := home.Build(home.Household{Bedrooms: 3, People: 5, Who: []string{"Mother", "Father", "Eldest"}})
	var got string
	for _, room := range plan.Rooms {
		got += fmt.Sprint(room.ID, " ", room.Goal, room.Brief.Who, "; ")
	}
	want := "hall general[]; kitchen general[]; bathroom accessibility[]; bedroom-1 bedroom[Mother Father]; " +
		"bedroom-2 bedroom[Eldest Person 5]; bedroom-3 bedroom[Person 4]; "
	if got != want {
		t.Errorf("got %s", got)
	}
	if _, err := home.Build(home.Household{Bedrooms: 1, People: 4}); err == nil {
		t.Error("four people were put in one bedroom")
	}
}

func TestAFurnishedHomeHasNoErrors(t *testing.T) {
	for _, household := range []home.Household{{Bedrooms: 2, People: 4}, {Bedrooms: 2, People: 3, Wheelchair: true}} {
		plan, _ := home.Build(household)
		home.Furnish(&plan, household, nil)
		for _, room := range plan.Rooms {
			for _, problem := range rules.Check(&room, nil).Problems {
				if problem.Severity == rules.Error {
					t.Errorf("%+v, %s: %s", household, room.ID, problem.Message)
				}
			}
		}
	}
}

func TestARoomKeepsItsSideOfTheHallWhereverItsOutlineIsDrawn(t *testing.T) {
	for _, by := range []layout.Point{{Y: 500}, {Y: -500}} {
		plan, _ := home.Build(home.Household{Bedrooms: 2, People: 2})
		before := plan.Clone()
		for i := 1; i < len(plan.Rooms); i++ {
			plan.Rooms[i].Reshape(plan.Rooms[i].Outline.Moved(by))
			home.Refit(&plan)
		}
		for i, room := range plan.Rooms {
			if got, want := room.Outline.Moved(room.Origin), before.Rooms[i].Outline.Moved(before.Rooms[i].Origin); !slices.Equal(got, want) {
				t.Errorf("drawn %v off, %s stands at %v, want %v", by, room.Name, got, want)
			}
		}
	}
}
