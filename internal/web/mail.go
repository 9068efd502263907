package web

import "github.com/postmatch/postmatch/internal/web/site"

// mailSiteRoutes are outside any league.
func (s *server) mailSiteRoutes() []site.Route { return nil }

// mailLeagueRoutes lie under /leagues/{league}.
func (s *server) mailLeagueRoutes() []site.Route { return nil }
