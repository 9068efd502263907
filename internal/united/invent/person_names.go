package invent

import "strings"

// origin keeps first names with the surnames that they suit.
type origin struct{ firstNames, surnames []string }

func words(firstNames, surnames string) origin {
	return origin{strings.Fields(firstNames), strings.Fields(surnames)}
}

// originShares weighs the origins as a British league mixes them.
var originShares = []int{54, 11, 9, 6, 7, 4, 3, 3, 3}

// origins leaves out the surnames of famous footballers, so that no pairing
// can spell one of them.
var origins = []origin{
	words( // English
		`Aaron Adam Alan Albie Alex Alfie Andy Archie Arthur Barry Ben Bernie Billy Bobby Brad Brian Carl Charlie
		Chris Clive Colin Curtis Dale Danny Darren Dave Dean Dennis Derek Dominic Eddie Elliot Eric Ethan Felix
		Frank Freddie Gary Gavin Geoff George Glenn Graham Greg Harry Harvey Howard Hugo Isaac Jack Jake Jamie
		Jason Jed Jerome Jimmy Joe Joel Johnny Jordan Josh Keith Kenny Kevin Kyle Laurie Lee Len Leon Les Lewis
		Louis Luke Marcus Martin Matt Micky Miles Nathan Neil Nick Nigel Noel Norman Ollie Oscar Paul Pete Phil
		Ralph Ray Reece Reg Ricky Robbie Roger Ron Roy Russell Ryan Sam Scott Seb Sid Simon Stan Steve Stuart
		Ted Terry Theo Tim Toby Tom Tony Trevor Tyrone Vic Vince Warren Wayne Wilf Zach`,
		`Ackroyd Aldous Allsop Amory Appleyard Arkwright Ashdown Attwell Axford Bagshaw Bancroft Barraclough
		Beddoes Bellingall Bickerton Birtwistle Blakemore Bosworth Bracewood Braddock Bramhall Brearley Brockbank
		Buckland Bulmer Burbidge Cadman Calloway Capstick Cattermole Chalcott Chivington Clegghorn Colbeck
		Copeland Cottrell Crabtree Cranmer Crowther Cudworth Dagnall Dalby Danby Darnell Dewhurst Dinsdale
		Dorling Dowsett Drabble Duckett Dunmore Earnley Eastman Eckersall Edgeley Ellery Elphick Entwistle
		Everard Fairbrass Farthing Fearnley Fenwood Firth Flaxman Fothergill Frampton Fulford Gadsby Garbutt
		Gaskin Gedney Gladwin Goodacre Gosforth Greatorex Grimshaw Hackett Haigh Halstead Hardcastle Harbottle
		Hawtrey Hebden Hepworth Hibbard Holroyd Hopwood Horrocks Huxley Ibbotson Illingworth Ingleby Isherwood
		Jagger Jardine Jellicoe Jessop Jowett Keeble Kemble Kenyon Kettlewell Kimber Knapton Lambourne Larkin
		Leadbetter Lidgate Linacre Lockyer Longbottom Lovatt Ludlow Maddern Mallory Marchant Mayhew Medlock
		Merriman Micklethwaite Mossop Mudge Naismyth Nettleton Newbold Norcross Nuttall Oakden Oddie Ogden
		Oldroyd Ormerod Overton Padgett Pargeter Pascoe Peachey Penhale Pickersgill Plumtree Postle Prentice
		Quarmby Quilter Rackham Ramsden Rawcliffe Redfern Ridout Rowntree Rudkin Sadgrove Satchell Scrivener
		Seddon Shadwell Sheldrake Skelton Smedley Sowerby Spurling Stainton Stebbing Sugden Swaffer Tapsell
		Tattersall Thackeray Thirlwell Timmins Tolhurst Tranter Trevail Tunstall Twyford Umpleby Underhill Unwin
		Upshaw Varley Venning Verrall Vickery Wadham Wakeling Wainwright Warboys Weatherall Whitlock Wickens
		Winstanley Woolnough Wyatt Yardley Yelland Youngman`),
	words( // Scottish
		`Alasdair Ally Angus Blair Bruce Callum Craig Donald Dougie Duncan Euan Ewan Fergus Finlay Fraser Gordon
		Gregor Hamish Iain Lachlan Malky Murdo Rab Ross Sandy Struan`,
		`Abernethy Affleck Baird Balfour Brodie Buchanan Cargill Carnegie Cruickshank Dalgarno Drummond Dunbar
		Elphinstone Farquhar Galbraith Geddes Guthrie Haldane Imrie Kinnaird Laidlaw Lennie Lochhead MacAskill
		McCrindle McIlwraith MacQuarrie Meldrum Moncrieff Nairn Ogilvie Pirie Rennie Strang Tulloch Urquhart`),
	words( // Irish
		`Aidan Brendan Cathal Ciaran Colm Conor Cormac Darragh Declan Dermot Donal Eamon Eoin Fintan Kieran Liam
		Niall Oisin Paddy Ronan Rory Seamus Sean Shane`,
		`Brannigan Cafferty Costigan Culhane Devaney Donegan Dwyer Fallon Feeney Garvey Geraghty Hanlon Hegarty
		Kinsella Lenehan McEvoy Moriarty Mulcahy Nugent O'Driscoll O'Gorman O'Halloran O'Rourke Prendergast
		Quigley Rafferty Scanlon Tuohy Twomey`),
	words( // Welsh
		`Aled Alun Bryn Carwyn Dafydd Dai Dewi Dylan Emlyn Geraint Gethin Huw Idris Ieuan Iwan Owain Rhodri Rhys`,
		`Bebb Bevan Beynon Blethyn Cadwallader Eynon Gittins Gwilliam Havard Jenkin Maddocks Mostyn Nanney Penry
		Powys Probert Prosser Prothero Pumphrey Tudor Wynne`),
	words( // West African
		`Ade Bola Chidi Dele Emeka Femi Ike Jide Kofi Kojo Kwame Nnamdi Segun Tunde Uche Yaw`,
		`Abiodun Adeleke Afolayan Agyekum Akintola Amankwah Anyanwu Bankole Danquah Ezeani Nkansah Nwosu
		Obiora Odukoya Ogunleye Okonjo Olaniyan Oyelaran Sarpong Twumasi`),
	words( // South Asian
		`Adil Amir Anil Arjun Bilal Dev Haroon Imran Kiran Naveed Nikhil Raj Ravi Sanjay Tariq Yusuf`,
		`Akhtar Anand Bajwa Bhatti Chauhan Dhillon Gill Irani Kapoor Malik Mehta Mirza Nair Qureshi Sandhu Sethi`),
	words( // Nordic and Dutch
		`Anders Arne Bram Espen Henrik Jens Joost Lars Mads Nils Pieter Ruben Stig Sven`,
		`Aasland Bergqvist Brekke Dahlgren Ekholm Hoekstra Kuipers Lindgaard Molenaar Nyberg Oosterhuis Rosendal
		Sandvik Terpstra Vinther`),
	words( // Iberian and Italian
		`Alvaro Bruno Dario Enzo Fabio Gino Luca Marco Mateo Nuno Paolo Rafa Sergio Tiago`,
		`Albiero Barreto Bellandi Cardona Castelo Escudero Ferrante Galvani Lombardi Machado Montalvo Pedrosa
		Quintela Santoro Valente`),
	words( // Central European
		`Andrej Bartek Filip Goran Ivan Jakub Jan Marek Milan Pavel Radek Stefan Tomas Viktor`,
		`Baranek Dolezal Gorski Hruska Jelinek Kaminsky Kolar Lisowski Majer Pokorny Sobotka Urbanek Vesely
		Wojcik Zelenka`),
}
