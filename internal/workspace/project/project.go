package project

import (
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/store"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "get_project",
		Description: "Read the project's units, currency and time zone, your role, and its companies and members.",
		Pages:       []string{homePage},
	}, get)
	action.Define(Module, action.Spec{
		Name:        "list_projects",
		Description: "List the projects that you are a member of.",
		Global:      true,
		Unlisted:    true,
	}, list)
}

// Details is a project as one member sees it.
type Details struct {
	store.Project
	Today     string          `json:"today" doc:"The date in the project's time zone."`
	User      string          `json:"user"`
	Role      access.Role     `json:"role" enum:"manager,superintendent,engineer,operator,owner,subcontractor,viewer"`
	Company   string          `json:"company"`
	Pages     []string        `json:"pages" doc:"The paths of the pages that the member has."`
	Companies []store.Company `json:"companies"`
	Members   []store.Member  `json:"members"`
}

func get(c *action.Call, _ action.None) (Details, error) {
	details := Details{
		Project: c.Project,
		Today:   c.Now.In(c.Location()).Format(time.DateOnly),
		User:    c.Actor.User,
		Role:    c.Actor.Role,
		Company: c.Actor.Company,
	}
	listed := map[string]bool{}
	for _, page := range c.Catalog().Pages() {
		if page.OpenTo(c.Actor.Role) && !listed[page.Path] {
			listed[page.Path] = true
			details.Pages = append(details.Pages, page.Path)
		}
	}
	var err error
	if details.Companies, err = c.Companies(); err != nil {
		return details, err
	}
	details.Members, err = c.Members()
	return details, err
}

type listResult struct {
	Projects  []store.Project `json:"projects"`
	MayCreate bool            `json:"may_create" doc:"Whether your person may start a project."`
}

func list(c *action.Call, _ action.None) (listResult, error) {
	projects, err := c.Snapshot().ProjectsOf(c.Actor.User)
	if err != nil {
		return listResult{}, err
	}
	var result listResult
	for _, project := range projects {
		if !project.Loading && (c.Actor.Project == "" || c.Actor.Project == project.ID) {
			result.Projects = append(result.Projects, project)
		}
	}
	result.MayCreate, err = mayCreate(c, result.Projects)
	return result, err
}
