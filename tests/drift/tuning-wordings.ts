import { wordingFrom } from "./wording.ts";

// English, Dutch, reworded English. These are made up for the benchmark, and are not the real site's labels.
const TABLE = `
Connect|Connectie maken|Link up
Invite {name} to connect|{name} uitnodigen om connectie te maken|Link up with {name}
More|Meer|Options
More actions|Meer acties|Further options
Message|Bericht|Chat
Message {name}|Bericht aan {name}|Chat with {name}
Pending|In afwachting|Requested
Pending, click to withdraw invitation sent to {name}|In afwachting, klik om de uitnodiging aan {name} in te trekken|Requested, click to take back your request to {name}
Withdraw|Intrekken|Take back
Withdraw invitation|Uitnodiging intrekken|Take back request
Withdraw invitation sent to {name}|Uitnodiging aan {name} intrekken|Take back your request to {name}
You cannot invite this person again for three weeks.|U kunt deze persoon drie weken niet opnieuw uitnodigen.|
Accept|Accepteren|Approve
Accept {name}’s invitation|Uitnodiging van {name} accepteren|Approve the request from {name}
Accept {name}’s request to connect|Connectieverzoek van {name} accepteren|Approve the link request from {name}
Ignore|Negeren|Pass
Ignore an invitation to connect from {name}|Uitnodiging van {name} negeren|Pass on the request from {name}
Ignore {name}’s request to connect|Connectieverzoek van {name} negeren|Pass on the link request from {name}
Follow|Volgen|Keep up
Follow {name}|{name} volgen|Keep up with {name}
Unfollow|Niet meer volgen|Stop keeping up
Unfollow {name}|{name} niet meer volgen|Stop keeping up with {name}
Remove connection|Connectie verwijderen|Unlink
Remove your connection to {name}|Uw connectie met {name} verwijderen|Unlink from {name}
Send profile in a message|Profiel verzenden in een bericht|Pass this profile on
Save to PDF|Opslaan als pdf|Export as PDF
Report / Block|Melden/blokkeren|Flag this member
Edit intro|Introductie bewerken|Change your intro
Edit about|Info bewerken|Change your summary
Manage notifications about {name}|Meldingen over {name} beheren|Alerts about {name}
1st|1e|
2nd|2e|
3rd|3e|
3rd+|3e+|
{name} degree connection|{name}graads connectie|
Contact info|Contactgegevens|Contact details
connections|connecties|
{name} is a mutual connection|{name} is een gemeenschappelijke connectie|You both know {name}
View {name}’s profile|Profiel van {name} weergeven|
About|Over|Summary
Activity|Activiteit|Recent posts
Experience|Ervaring|Career
Education|Opleiding|Studies
Skills|Vaardigheden|Strengths
Licenses & certifications|Licenties en certificaten|Credentials
Projects|Projecten|Things made
Volunteering|Vrijwilligerswerk|Giving back
Languages|Talen|Speaks
Open to work|Beschikbaar voor werk|Looking for a role
Show all|Alles weergeven|See everything
People you may know|Mensen die u misschien kent|
Home|Startpagina|
Search|Zoeken|
Previous|Vorige|Earlier
Next|Volgende|Onward
View next page|Volgende pagina weergeven|Go onward a page
Page {n} of {other}|Pagina {n} van {other}|
{n} results|{n} resultaten|{n} matches
No results found|Geen resultaten gevonden|Nothing matched
LinkedIn Member|LinkedIn-lid|Private member
Add a note to your invitation?|Een notitie toevoegen aan uw uitnodiging?|Say something first?
Add a note to your invitation|Een notitie toevoegen aan uw uitnodiging|Say something first
Personalize your invitation to {name} by adding a note.|Maak uw uitnodiging aan {name} persoonlijk met een notitie.|Tell {name} why you are asking.
Add a note|Notitie toevoegen|Personalize
Send without a note|Verzenden zonder notitie|Ask without words
Send invitation|Uitnodiging verzenden|Deliver request
Please limit personal note to 300 characters.|Gebruik maximaal 300 tekens.|
Cancel|Annuleren|Never mind
Cancel adding a note|Notitie toevoegen annuleren|Never mind the note
Dismiss|Sluiten|Hide this
Continue|Doorgaan|Carry on
Do you know {name}?|Kent u {name}?|
Before you go on|Voordat u verdergaat|
Our terms have been updated.|Onze voorwaarden zijn bijgewerkt.|
{name} and follow|{name} en volgen|{name} and keep up
To verify this member knows you, please enter their email to connect.|Voer het e-mailadres van dit lid in om connectie te maken.|
Invitation sent|Uitnodiging verzonden|Request delivered
You’ve reached the weekly invitation limit|U hebt de wekelijkse uitnodigingslimiet bereikt|That is all the requests for this week
Got it|Begrepen|Fine
You’re out of free custom notes|Uw gratis notities zijn op|Your free notes have run out
Try Premium for free|Premium gratis proberen|
Message {name} with Premium|Schrijf {name} met Premium|Chat with {name} using Premium
Messaging|Berichten|Chats
New message|Nieuw bericht|Start a chat
Remove {name}|{name} verwijderen|Take {name} off
Enter message recipients|Ontvangers invoeren|
Close your conversation|Gesprek sluiten|Hide this chat
Write a message…|Schrijf een bericht…|Say something…
Send|Verzenden|Deliver
Attach a file|Bestand bijvoegen|Add a document
Open send options|Verzendopties openen|Delivery options
Press Enter to Send|Druk op Enter om te verzenden|Enter delivers it
Subject (optional)|Onderwerp (optioneel)|Topic (optional)
Use 1 of 5 InMail credits|1 van 5 InMail-tegoeden gebruiken|
Today|Vandaag|
Conversation List|Lijst met gesprekken|Your chats
{n} unread message|{n} ongelezen bericht|{n} waiting for you
{n} unread messages|{n} ongelezen berichten|{n} are waiting for you
You: {name}|U: {name}|
Sponsored|Gesponsord|Promoted
(Edited)|(Bewerkt)|(Changed)
Load more conversations|Meer gesprekken laden|Older chats
Manage invitations|Uitnodigingen beheren|Your requests
Received|Ontvangen|Incoming
Sent|Verzonden|Outgoing
Sent {name}|{name} verzonden|
today|vandaag|
People ({n})|Personen ({n})|
Focused ({n})|Prioriteit ({n})|Main ({n})
Other ({n})|Overige ({n})|The rest ({n})
invited you to follow its page|nodigt u uit de pagina te volgen|
{n} minute ago|{n} minuut geleden|
{n} hours ago|{n} uur geleden|
{n} day ago|{n} dag geleden|
{n} days ago|{n} dagen geleden|
{n} week ago|{n} week geleden|
{n} weeks ago|{n} weken geleden|
{n} month ago|{n} maand geleden|
Posted {name}|{name} geplaatst|Listed {name}
{n} applicants|{n} sollicitanten|
Save|Opslaan|Keep
Saved|Opgeslagen|Kept
Save the job|Vacature opslaan|Keep this role
Unsave the job|Vacature niet meer opslaan|Stop keeping this role
Save {name} at {other}|{name} bij {other} opslaan|Keep {name} at {other}
Saved {name} at {other}|{name} bij {other} opgeslagen|Kept {name} at {other}
Dismiss {name} job|Vacature {name} verbergen|Hide the {name} role
Easy Apply|Eenvoudig solliciteren|Quick apply
Easy Apply to this job|Eenvoudig solliciteren op deze vacature|Quick apply for this role
Easy Apply to {name} at {other}|Eenvoudig solliciteren op {name} bij {other}|Quick apply for {name} at {other}
Apply|Solliciteren|Go to employer
Apply on company website|Solliciteren op de website van het bedrijf|Go to the employer’s site
Apply to {name} on company website|Solliciteren op {name} op de website van het bedrijf|Go to the employer’s site for {name}
Apply to {name}|Solliciteren bij {name}|Your application for {name}
No longer accepting applications|Er worden geen sollicitaties meer aangenomen|This role has been filled
About the job|Over de vacature|The role in detail
More jobs|Meer vacatures|Other roles
No matching jobs found|Geen passende vacatures gevonden|No roles matched
Jobs you may be interested in|Vacatures die u misschien interesseren|Roles picked for you
Job tracker|Vacaturetracker|
My Jobs|Mijn vacatures|
No jobs here yet|Hier staan nog geen vacatures|Nothing kept so far
Remote|Op afstand|From anywhere
Hybrid|Hybride|
On-site|Op locatie|In the office
Full-time|Fulltime|
Part-time|Parttime|
Internship|Stage|
Application status|Sollicitatiestatus|Where things stand
Application submitted|Sollicitatie ingediend|Application delivered
Applied|Gesolliciteerd|
Application viewed {name}|Sollicitatie {name} bekeken|
Applied {name}|{name} gesolliciteerd|You put in for this {name}
Your application was sent to {name}|Uw sollicitatie is verzonden naar {name}|{name} has your application
You’ve reached today’s Easy Apply limit. Save this job and apply tomorrow.|U hebt de limiet voor vandaag bereikt. Solliciteer morgen.|That is all the applications for today.
Done|Gereed|
Job search safety reminder|Veiligheidsherinnering|
Review job post|Vacature bekijken|Look at the role again
Continue applying|Doorgaan met solliciteren|Carry on with it
Your job application progress is at {n} percent.|Uw sollicitatie is voor {n} procent klaar.|
{n} pages|{n} pagina’s|
Email address|E-mailadres|
Phone country code|Landcode|
Mobile phone number|Mobiel nummer|
Resume|Cv|
Selected|Geselecteerd|
Select this resume|Dit cv selecteren|
Select resume {name}|Cv {name} selecteren|
Deselect resume {name}|Cv {name} deselecteren|
Download resume {name}|Cv {name} downloaden|
Upload resume|Cv uploaden|Add your resume
Upload resume button. DOC, DOCX and PDF only, up to 2 MB.|Knop om cv te uploaden. Alleen DOC, DOCX en PDF, tot 2 MB.|
Additional Questions|Aanvullende vragen|
Required|Verplicht|Needed
Select an option|Selecteer een optie|
Continue to next step|Doorgaan naar de volgende stap|Onward to the following step
Back|Terug|
Back to previous step|Terug naar de vorige stap|
Review|Controleren|Look over
Review your application|Uw sollicitatie controleren|Look over your application
Submit application|Sollicitatie indienen|Hand it in
Edit|Bewerken|Change
Edit {name}|{name} bewerken|Change {name}
Follow {name} to stay up to date with their page.|Volg {name} om op de hoogte te blijven.|Get news from {name}.
Applying leaves your profile as it is.|Solliciteren verandert uw profiel niet.|
Save this application?|Deze sollicitatie opslaan?|Keep this application?
Discard changes?|Wijzigingen weggooien?|
Discard|Weggooien|Throw away
First name|Voornaam|
Last name|Achternaam|
Headline|Kopregel|Tagline
Notify network|Netwerk informeren|Tell my contacts
Your changes were saved|Uw wijzigingen zijn opgeslagen|All kept
Overview|Overzicht|Who we are
Website||Home page
Industry|Branche|Sector
Company size|Bedrijfsgrootte|Staff
Headquarters|Hoofdkantoor|Main office
Type|Soort|Ownership
Founded|Opgericht|Since
Specialties|Specialismen|Known for
Comment|Commentaar|Weigh in
{n} comments|{n} commentaren|{n} remarks
Load more comments|Meer commentaren laden|Further remarks
Like|Interessant|Cheer
React Like|Reageren met Interessant|Cheer this
Reaction button state: no reaction|Status reactieknop: geen reactie|No cheer yet
Reply|Beantwoorden|Talk back
Open control menu for post by {name}|Menu openen voor bijdrage van {name}|Menu of the story by {name}
View more options for {name}’s comment.|Meer opties voor het commentaar van {name}.|Menu of the remark by {name}.
Open options for {name}’s comment.|Opties openen voor het commentaar van {name}.|Menu for the remark by {name}.
Text editor for creating content|Teksteditor voor het maken van content|Your text
Text editor for creating comment|Teksteditor voor het maken van commentaar|Your remark
Start a post|Bijdrage beginnen|Tell a story
Create a post|Bijdrage maken|Your story
Schedule post|Bijdrage plannen|Publish later
Post|Plaatsen|Publish
Post to {name}|Plaatsen voor {name}|Shown to {name}
Anyone|Iedereen|The public
Connections only|Alleen connecties|Contacts alone
View post|Bijdrage weergeven|Open your story
Something went wrong. Please try again.|Er is iets misgegaan.|
`;

export const DUTCH = wordingFrom(TABLE, 1, "nl");
export const REWORDED = wordingFrom(TABLE, 2, "en");
