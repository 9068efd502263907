// Package invent makes up Gameplan's teams and players.
package invent

// Team is a name, and the code that stands for it in a play-by-play.
type Team struct{ Name, Code string }

// Teams has enough for the largest league. A smaller one takes the first.
var Teams = []Team{
	{"Harbor City Gulls", "HC"}, {"Ironton Forgers", "IF"}, {"Pinecrest Elks", "PE"}, {"Bayside Marlins", "BM"},
	{"Granite Falls Rams", "GF"}, {"Lakeport Captains", "LC"}, {"Millbrook Hornets", "MH"}, {"Union Gap Engineers", "UG"},
	{"Cedar Bluff Hawks", "CB"}, {"Delta Gators", "DG"}, {"Fort Mercer Scouts", "FM"}, {"Kingsland Monarchs", "KM"},
	{"Red Mesa Coyotes", "RM"}, {"Silver Lode Miners", "SL"}, {"Twin Forks Otters", "TF"}, {"Westhaven Whalers", "WW"},
	{"Ashland Embers", "AE"}, {"Copper Hill Kings", "CH"}, {"Eastwick Wizards", "EW"}, {"Northgate Sentries", "NS"},
	{"Prairie Bison", "PR"}, {"Riverton Pilots", "RP"}, {"Summit Condors", "SC"}, {"Vista Del Mar Surf", "VS"},
	{"Black Rock Badgers", "BR"}, {"Gulfport Cyclones", "GC"}, {"High Plains Riders", "HP"}, {"Juniper Foxes", "JF"},
	{"Oak Ridge Owls", "OO"}, {"Tidewater Tritons", "TT"}, {"Dry Creek Rattlers", "DC"}, {"Yellowpine Loggers", "YL"},
}
