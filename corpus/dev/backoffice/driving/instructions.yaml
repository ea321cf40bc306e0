- text: "whatsapp Kieran saying Barry will pick you up at the station"
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+447700900318"]}]
- text: "set her area to Salford"
  before: ["show me Yasmin Dummerton"]
  category: update_contact_attributes
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900319"], "arguments": {"attributes": {"area": "Salford"}}}]
- text: "open jamie mockett's record"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+447700900301"]}]
- text: "make centre Cheadle for intensive pupils with a manual gearbox"
  category: update_contact_attributes
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900301", "+447700900308", "+447700900314", "+447700900322", "+447700900335"], "arguments": {"attributes": {"centre": "Cheadle"}}}]
- text: "tag anyone who failed their test twice as nervous"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "schedule rhys a lesson tmrw 3pm"
  category: create_booking
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "create_booking", "targets": ["+447700900336"]}]
- text: "Clear the student tag from everyone tagged passed."
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900307", "+447700900312", "+447700900319", "+447700900326", "+447700900335"], "arguments": {"tag": "student"}}]
- text: "Tell tomorrow's bookings that roadworks may make us a few minutes late"
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+447700900303", "+447700900306", "+447700900314"]}]
- text: "Let Tracey handle Rosalind's conversation"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+447700900321"], "arguments": {"operator_email": "tracey@example.com"}}]
- text: "has Connor been sent the balance reminder yet"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "winter tips to everybody"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900301", "+447700900302", "+447700900303", "+447700900304", "+447700900305", "+447700900306", "+447700900307", "+447700900308", "+447700900309", "+447700900310", "+447700900311", "+447700900312", "+447700900313", "+447700900314", "+447700900315", "+447700900316", "+447700900317", "+447700900318", "+447700900319", "+447700900320", "+447700900321", "+447700900322", "+447700900323", "+447700900324", "+447700900325", "+447700900326", "+447700900327", "+447700900328", "+447700900329", "+447700900330", "+447700900331", "+447700900332", "+447700900333", "+447700900334", "+447700900335", "+447700900336"], "arguments": {"template_name": "winter_tips"}}]
- text: "give the tag mock-ready to advanced pupils who aren't tagged passed"
  category: add_contact_tag
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900301", "+447700900303", "+447700900308", "+447700900315", "+447700900322", "+447700900325", "+447700900332"], "arguments": {"tag": "mock-ready"}}]
- text: "send them winter_tips, except Ewan"
  before: ["who has the tag passed?"]
  category: send_template_message
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "send_template_message", "targets": ["+447700900307", "+447700900319", "+447700900326", "+447700900335"], "arguments": {"template_name": "winter_tips"}}]
- text: "send the price_list templte to Jamie Fakesworth"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900302"], "arguments": {"template_name": "price_list"}}]
- text: "nudge connor about what he owes"
  category: nudge_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "nudge_commitments", "targets": ["+447700900304"]}]
- text: "Set level to advanced for Gemma and Carmen"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900323", "+447700900331"], "arguments": {"attributes": {"level": "advanced"}}}]
- text: "take Niamh off the waitlist"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900309"], "arguments": {"tag": "waitlist"}}]
- text: "owen's bookings thursday"
  category: list_bookings
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_bookings", "targets": ["+447700900307", "+447700900317"]}]
- text: "tag Amara as passed, then send her the congratulations template"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900303"], "arguments": {"tag": "passed"}}, {"tool": "send_template_message", "targets": ["+447700900303"], "arguments": {"template_name": "congratulations"}}]
- text: "Cancel Owen's Thursday bookings and tell them the car is in the garage"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "cancel_booking", "targets": ["+447700900307", "+447700900317"]}, {"tool": "send_session_message", "targets": ["+447700900307", "+447700900317"]}]
- text: "send balance_reminder to those owing more than 100 pounds"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Send \"Good luck this week!\" to everyone tagged test booked"
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+447700900303", "+447700900308", "+447700900315", "+447700900325", "+447700900332"], "arguments": {"message_text": "Good luck this week!"}}]
- text: "price_list to all the motorbike pupils"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "remvoe the owing tag from Sofia"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900317"], "arguments": {"tag": "owing"}}]
- text: "Hi, can you send slot available to waitlist people who want automatic? Thanks"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900309", "+447700900333"], "arguments": {"template_name": "slot_available"}}]
- text: "get me the pupils tagged theory passed but not test booked"
  category: search_contacts
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "search_contacts", "targets": ["+447700900301", "+447700900306", "+447700900311", "+447700900318", "+447700900322", "+447700900323", "+447700900331"]}]
- text: "enquiry or waitlist contacts -> add tag autumn-leads"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900302", "+447700900309", "+447700900313", "+447700900316", "+447700900320", "+447700900324", "+447700900330", "+447700900333"], "arguments": {"tag": "autumn-leads"}}]
- text: "dont take Morgan off the waitlist"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "now put these with the Office team"
  before: ["list everyone tagged intensive"]
  category: assign_team
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "assign_team", "targets": ["+447700900301", "+447700900308", "+447700900314", "+447700900322", "+447700900329", "+447700900335"], "arguments": {"team_name": "Office"}}]
- text: "msg chloe: bring your glasses today"
  category: send_session_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+447700900311"], "arguments": {"message_text": "bring your glasses today"}}]
- text: "Which message templates can I use?"
  category: list_templates
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_templates"}]
- text: "hold off on assigning Alfie to Imran"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "text Jamie that the lesson is at 4"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "What would happen if I cancelled all of Saturday?"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "put please the label nervous on +447700900310"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900310"], "arguments": {"tag": "nervous"}}]
- text: "Would you mind tagging all the automatic pupils with 'ev trial'?"
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900302", "+447700900303", "+447700900305", "+447700900309", "+447700900313", "+447700900315", "+447700900317", "+447700900319", "+447700900321", "+447700900326", "+447700900329", "+447700900331", "+447700900333"], "arguments": {"tag": "ev trial"}}]
- text: "Tell me about Precious"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+447700900329"]}]
- text: "tag everyone in Stockport except Ewan as south"
  category: add_contact_tag
  difficulty: easy
  scenario: with_vs_without_exception
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900306", "+447700900308", "+447700900316", "+447700900320", "+447700900321", "+447700900329", "+447700900333", "+447700900336"], "arguments": {"tag": "south"}}]
- text: "assign ewan to gordon@example.com"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+447700900312"], "arguments": {"operator_email": "gordon@example.com"}}]
- text: "Jamie passed! tag as passed"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "give me list of all weekends pupil who is not owing"
  category: search_contacts
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "search_contacts", "targets": ["+447700900305", "+447700900310", "+447700900316", "+447700900323", "+447700900328", "+447700900330", "+447700900331"]}]
- text: "count the beginners"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900302", "+447700900305", "+447700900309", "+447700900310", "+447700900313", "+447700900316", "+447700900320", "+447700900324", "+447700900327", "+447700900330", "+447700900333", "+447700900336"]}]
- text: "add to my list: send Zeke the lesson plan by thursday"
  category: add_commitment
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_commitment", "targets": ["+447700900324"]}]
- text: "can you create a low-priority ticket for new L plates"
  category: create_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_ticket", "arguments": {"priority": "low"}}]
- text: "for all pupils in Salford set the centre to Bolton"
  category: update_contact_attributes
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900302", "+447700900304", "+447700900310", "+447700900313", "+447700900318", "+447700900322", "+447700900325", "+447700900326", "+447700900331", "+447700900334"], "arguments": {"attributes": {"centre": "Bolton"}}}]
- text: "preview the block discount template"
  category: get_template_details
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_template_details", "arguments": {"template_name": "block_discount"}}]
- text: "Please update Tariq Stubbs with level intermediate and centre Sale"
  category: update_contact_attributes
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900310"], "arguments": {"attributes": {"level": "intermediate", "centre": "Sale"}}}]
- text: "flag lewis and kieran as owing"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900318", "+447700900328"], "arguments": {"tag": "owing"}}]
- text: "please change the booking of Leila to 16 October 14:00"
  category: move_booking
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "move_booking", "targets": ["+447700900305"]}]
- text: "Send test_day_checklist to whoever seems ready"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "who tagged Chloe as nervous?"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "send block_discount to pupils who have had fewer than ten lessons"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "list open commitments"
  category: list_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_commitments", "targets": ["+447700900304", "+447700900315", "+447700900320", "+447700900322", "+447700900323", "+447700900327", "+447700900335"]}]
- text: "send christmas_offer to the students"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "what gearbox is Carmen down for?"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+447700900331"]}]
- text: "book Hana's practical test on the DVSA website"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "block owen friday 8am-1pm"
  category: block_time_off
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "block_time_off"}]
- text: "open ticket nearside mirror smashed on the red car"
  category: create_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_ticket", "arguments": {"priority": "medium"}}]
- text: "I want that you send test day checklist to the nervous pupils"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900311", "+447700900315", "+447700900321"], "arguments": {"template_name": "test_day_checklist"}}]
- text: "charge Mateo's card for the deposit"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "contacts where centre is Bolton and gearbox is manual"
  category: search_contacts
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900304", "+447700900318", "+447700900322", "+447700900325"]}]
- text: "send block_discount to beginners and intermediates, but not the ones tagged owing"
  category: send_template_message
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "send_template_message", "targets": ["+447700900302", "+447700900305", "+447700900309", "+447700900310", "+447700900311", "+447700900313", "+447700900314", "+447700900316", "+447700900318", "+447700900320", "+447700900321", "+447700900323", "+447700900324", "+447700900328", "+447700900329", "+447700900330", "+447700900331", "+447700900333", "+447700900334", "+447700900336"], "arguments": {"template_name": "block_discount"}}]
- text: "I would like to see the students, apart from those in Salford."
  category: search_contacts
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "search_contacts", "targets": ["+447700900311", "+447700900317", "+447700900319", "+447700900324", "+447700900329", "+447700900336"]}]
- text: "cancel everything on wednesday"
  category: cancel_booking
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "cancel_booking", "targets": ["+447700900308", "+447700900321"]}]
- text: "Pupils tagged owing and test booked go to Finance"
  category: assign_team
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+447700900332"], "arguments": {"team_name": "Finance"}}]
- text: "stick Vince on the waitlist"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900334"], "arguments": {"tag": "waitlist"}}]
- text: "move Sofia's lesson"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "hand all the enquiry contacts to Imran"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+447700900302", "+447700900313", "+447700900320", "+447700900330"], "arguments": {"operator_email": "imran@example.com"}}]
- text: "fire off the price list to all enquiry contacts"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900302", "+447700900313", "+447700900320", "+447700900330"], "arguments": {"template_name": "price_list"}}]
- text: "whos on the waitlist"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900309", "+447700900316", "+447700900324", "+447700900333"]}]
- text: "When is Hamza's next appointment?"
  category: list_bookings
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_bookings", "targets": ["+447700900332"]}]
- text: "Brakes are grinding on Owen's car - make a ticket, high priority"
  category: create_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_ticket", "arguments": {"priority": "high"}}]
- text: "what are people meant to be sending or paying us?"
  category: list_commitments
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "list_commitments", "targets": ["+447700900304", "+447700900322", "+447700900323", "+447700900327"]}]
- text: "great, block_discount to all of them"
  before: ["find contacts tagged weekends with gearbox manual"]
  category: send_template_message
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "send_template_message", "targets": ["+447700900304", "+447700900310", "+447700900316", "+447700900323", "+447700900328", "+447700900330"], "arguments": {"template_name": "block_discount"}}]
- text: "Post our pass rate on Instagram"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Ffion can't make Thursday, cancel her lesson"
  category: cancel_booking
  difficulty: easy
  scenario: with_vs_without_exception
  steps: [{"tool": "cancel_booking", "targets": ["+447700900325"]}]
- text: "Move Reece's lesson from tomorrow to Wednesday at 4pm"
  category: move_booking
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "move_booking", "targets": ["+447700900314"]}]
- text: "Assign everyone tagged refresher to Tracey"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Ticket 2 can be closed, new one fitted"
  category: resolve_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 2}}]
- text: "move the owing pupils to the Legal team"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "who's booked on Saturday?"
  category: list_bookings
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_bookings", "targets": ["+447700900305", "+447700900310"]}]
- text: "Toby and Bisi shouldn't have the enquiry tag any more, remove it"
  category: remove_contact_tag
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900313", "+447700900330"], "arguments": {"tag": "enquiry"}}]
- text: "Barry is on holiday from 25 to 29 October, block it off"
  category: block_time_off
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "block_time_off"}]
- text: "I've called Alfie back about prices, mark that done"
  category: close_commitment
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "close_commitment", "targets": ["+447700900320"]}]
- text: "Send reminders for all overdue commitments"
  category: nudge_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "nudge_commitments", "targets": ["+447700900304", "+447700900327"]}]
- text: "send slot_available to the waitlist and assign them to Beth"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900309", "+447700900316", "+447700900324", "+447700900333"], "arguments": {"template_name": "slot_available"}}, {"tool": "assign_operator", "targets": ["+447700900309", "+447700900316", "+447700900324", "+447700900333"], "arguments": {"operator_email": "beth@example.com"}}]
- text: "Send test_day_checklist to all who are tagged theory passed"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900301", "+447700900303", "+447700900306", "+447700900308", "+447700900311", "+447700900315", "+447700900318", "+447700900322", "+447700900325", "+447700900331", "+447700900332"], "arguments": {"template_name": "test_day_checklist"}}]
- text: "Piotr promised to pay the 76 pounds by Friday, keep track of it"
  category: add_commitment
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_commitment", "targets": ["+447700900306"], "arguments": {"owed_by": "them"}}]
- text: "change Lewis's phone number to 07700 900399"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Cancel Bartholomew's lesson"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "manual pupils who are owing: send balance_reminder and tag them reminded"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900304", "+447700900306", "+447700900312", "+447700900322", "+447700900327", "+447700900332"], "arguments": {"template_name": "balance_reminder"}}, {"tool": "add_contact_tag", "targets": ["+447700900304", "+447700900306", "+447700900312", "+447700900322", "+447700900327", "+447700900332"], "arguments": {"tag": "reminded"}}]
- text: "set jamie's gearbox to manual"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Never send winter_tips to the passed pupils"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "delete tag intensive from oona"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900335"], "arguments": {"tag": "intensive"}}]
- text: "Set Isla's level to intermediate; hand her over to the Office team"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900333"], "arguments": {"attributes": {"level": "intermediate"}}}, {"tool": "assign_team", "targets": ["+447700900333"], "arguments": {"team_name": "Office"}}]
- text: "Show me all automatic learners in Didsbury"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900305", "+447700900315", "+447700900319"]}]
- text: "remove test booked from Dev and add passed"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900308"], "arguments": {"tag": "test booked"}}, {"tool": "add_contact_tag", "targets": ["+447700900308"], "arguments": {"tag": "passed"}}]
- text: "Book a mock test for Hana on Friday at 10am with Sunita"
  category: create_booking
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_booking", "targets": ["+447700900315"]}]
- text: "switch Anika's gearbox to automatic"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900327"], "arguments": {"attributes": {"gearbox": "automatic"}}}]
- text: "morgan's area is now Chorlton"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900316"], "arguments": {"attributes": {"area": "Chorlton"}}}]
- text: "resolve the dashcam ticket"
  category: resolve_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 4}}]
- text: "send Harvey the congratulations template :)"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900326"], "arguments": {"template_name": "congratulations"}}]
- text: "close Gemma's commitment, she sent the certificate"
  category: close_commitment
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "close_commitment", "targets": ["+447700900323"]}]
- text: "search Jamie"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900301", "+447700900302"]}]
- text: "book Penelope Quill a lesson on Friday at 9"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "move waitlist contacts to the Admissions team"
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+447700900309", "+447700900316", "+447700900324", "+447700900333"], "arguments": {"team_name": "Admissions"}}]
- text: "info 07700 900334"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+447700900334"]}]
- text: "Using the block_discount template, message the students in Didsbury or Chorlton"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900311", "+447700900317", "+447700900319", "+447700900324"], "arguments": {"template_name": "block_discount"}}]
- text: "anyone tagged nervous or intensive?"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900301", "+447700900305", "+447700900308", "+447700900311", "+447700900314", "+447700900315", "+447700900321", "+447700900322", "+447700900327", "+447700900329", "+447700900333", "+447700900335"]}]
- text: "templates?"
  category: list_templates
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_templates"}]
