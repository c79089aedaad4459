import { wordingFrom } from "./wording.ts";

// For measuring only: once the product or a prompt is changed to suit one of these, it must be replaced.
// English, two languages that the real site does not offer, and reworded English.
const TABLE = `
Connect|Свързване|Tengjast|Add to network
Invite {name} to connect|Поканете {name} да се свържете|Bjóða {name} að tengjast|Ask {name} to join your network
More|Още|Meira|Options
More actions|Още действия|Fleiri aðgerðir|See other options
Message|Съобщение|Skilaboð|Chat
Message {name}|Съобщение до {name}|Senda {name} skilaboð|Chat with {name}
Pending|Изчакваща|Í bið|Requested
Pending, click to withdraw invitation sent to {name}|Изчакваща, щракнете, за да оттеглите поканата до {name}|Í bið, smelltu til að afturkalla boð sem {name} fékk|Requested, select to take back your request to {name}
Withdraw|Оттегляне|Afturkalla|Take back
Withdraw invitation|Оттегляне на поканата|Afturkalla boð|Take back request
Withdraw invitation sent to {name}|Оттегляне на поканата, изпратена до {name}|Afturkalla boð sem {name} fékk|Take back your request to {name}
You cannot invite this person again for three weeks.|Няма да можете да поканите този човек отново в продължение на три седмици.|Þú getur ekki boðið þessum aðila aftur næstu þrjár vikur.|You’ll have to wait 21 days before asking them again.
Accept|Приемане|Samþykkja|Approve
Accept {name}’s invitation|Приемане на поканата от {name}|Samþykkja boð frá {name}|Approve the request from {name}
Accept {name}’s request to connect|Приемане на заявката за свързване от {name}|Samþykkja tengingarbeiðni frá {name}|Let {name} into your network
Ignore|Игнориране|Hunsa|Pass
Ignore an invitation to connect from {name}|Игнориране на покана за свързване от {name}|Hunsa boð frá {name} um að tengjast|Pass on the network request from {name}
Ignore {name}’s request to connect|Игнориране на заявката за свързване от {name}|Hunsa tengingarbeiðni frá {name}|Pass on adding {name} to your network
Follow|Следване|Fylgja|Get updates
Follow {name}|Следване на {name}|Fylgja {name}|Get updates from {name}
Unfollow|Спиране на следването|Hætta að fylgja|Stop updates
Unfollow {name}|Спиране на следването на {name}|Hætta að fylgja {name}|Stop updates from {name}
Remove connection|Премахване на връзката|Fjarlægja tengingu|Drop from network
Remove your connection to {name}|Премахване на връзката ви с {name}|Fjarlægja tengingu þína við {name}|Drop {name} from your network
Send profile in a message|Изпращане на профила в съобщение|Senda prófíl í skilaboðum|Share this profile by chat
Save to PDF|Запазване като PDF|Vista sem PDF|Export as PDF
Report / Block|Подаване на сигнал / Блокиране|Tilkynna / Útiloka|Flag or block
Edit intro|Редактиране на въведението|Breyta kynningu|Update your basics
Edit about|Редактиране на информацията|Breyta samantekt|Update your bio
Manage notifications about {name}|Управление на известията за {name}|Stjórna tilkynningum um {name}|Choose alerts for {name}
1st|1-ва|1. stig|Direct
2nd|2-ра|2. stig|2 steps away
3rd|3-та|3. stig|3 steps away
3rd+|3-та+|3. stig+|3 or more steps away
• {name}|||
{name} •|||
{name} degree connection|Връзка от {name} степен|Tengsl: {name}|Network distance: {name}
Contact info|Данни за контакт|Samskiptaupplýsingar|Ways to get in touch
connections|връзки|tengiliðir|in network
{name} is a mutual connection|{name} е обща връзка|{name} er sameiginlegur tengiliður|You both know {name}
View {name}’s profile|Преглед на профила на {name}|Skoða prófíl hjá {name}|Go to the profile of {name}
Photo|Снимка|Mynd|Picture
Profile photo|Профилна снимка|Prófílmynd|Member picture
Current company: {name}. Click to skip to experience card|Настояща компания: {name}. Щракнете, за да преминете към картата с опита|Núverandi fyrirtæki: {name}. Smelltu til að fara á reynsluspjaldið|Works at {name}. Select to jump to career history
Education: {name}. Click to skip to education card|Образование: {name}. Щракнете, за да преминете към картата с образованието|Menntun: {name}. Smelltu til að fara á menntunarspjaldið|Studied at {name}. Select to jump to studies
About|Информация|Um|Bio
Activity|Активност|Virkni|Lately
Experience|Професионален опит|Starfsreynsla|Career history
Education|Образование|Menntun|Studies
Skills|Умения|Hæfni|Strengths
Show all|Показване на всички|Sýna allt|See everything
People you may know|Хора, които може би познавате|Fólk sem þú gætir þekkt|Familiar faces
{n} followers|{n} последователи|{n} fylgjendur|Followed by {n}
{n}K followers|{n} хил. последователи|{n} þús. fylgjendur|Followed by {n} thousand
{n} notifications|{n} известия|{n} tilkynningar|Alerts: {n}
Home|Начало|Heim|Feed
Search|Търсене|Leita|Find
Previous|Предишна|Fyrri|Go back one
Next|Напред|Áfram|Onward
View next page|Преглед на следващата страница|Skoða næstu síðu|Go forward a page
Page {n} of {other}|Страница {n} от {other}|Síða {n} af {other}|Showing page {n} out of {other}
{n} results|{n} резултата|{n} niðurstöður|Matches: {n}
No results found|Няма намерени резултати|Engar niðurstöður fundust|We couldn’t find a match
LinkedIn Member|Член на LinkedIn|LinkedIn-meðlimur|Private member
Add a note to your invitation?|Да се добави ли бележка към поканата ви?|Viltu bæta orðsendingu við boðið?|Want to say hello with your request?
Add a note to your invitation|Добавете бележка към поканата си|Bættu orðsendingu við boðið|Say hello with your request
Personalize your invitation to {name} by adding a note.|Персонализирайте поканата си до {name}, като добавите бележка.|Gerðu boðið til {name} persónulegra með orðsendingu.|A short greeting helps {name} remember you.
Add a note|Добавяне на бележка|Bæta við orðsendingu|Write a greeting
Send without a note|Изпращане без бележка|Senda án orðsendingar|Skip greeting and request
Send invitation|Изпращане на поканата|Senda boð|Submit request
Please limit personal note to 300 characters.|Ограничете личната бележка до 300 знака.|Orðsendingin má mest vera 300 stafir.|Greetings can run to 300 characters at most.
Cancel|Отказ|Hætta við|Never mind
Cancel adding a note|Отказ от добавяне на бележка|Hætta við að bæta við orðsendingu|Never mind the greeting
Dismiss|Затваряне|Loka|Close this
Continue|Продължаване|Halda áfram|Carry on
Before you go on|Преди да продължите|Áður en lengra er haldið|One thing first
Our terms have been updated.|Условията ни бяха актуализирани.|Skilmálar okkar hafa verið uppfærðir.|We’ve made changes to our terms.
{name} and follow|{name} и следване|{name} og fylgja|{name} and get updates
Do you know {name}?|Познавате ли {name}?|Þekkir þú {name}?|Have you met {name}?
To verify this member knows you, please enter their email to connect.|За да потвърдите, че този член ви познава, въведете имейла му, за да се свържете.|Sláðu inn netfang meðlimsins til að staðfesta að þið þekkist og tengjast.|Show that you know each other: type this member’s email to add them.
Invitation sent|Поканата е изпратена|Boð sent|Your request is on its way
You’ve reached the weekly invitation limit|Достигнахте седмичния лимит за покани|Þú hefur náð vikulegu hámarki boða|That’s all your requests for this week
You’re out of free custom notes|Изчерпахте безплатните персонализирани бележки|Ókeypis orðsendingarnar þínar eru búnar|No free greetings left
Got it|Разбрах|Ég skil|Understood
Try Premium for free|Изпробвайте Premium безплатно|Prófaðu Premium ókeypis|Start a free Premium trial
Message {name} with Premium|Пишете на {name} с Premium|Sendu {name} skilaboð með Premium|Get Premium to chat with {name}
Messaging|Съобщения|Samskipti|Chats
New message|Ново съобщение|Ný skilaboð|Start a chat
Remove {name}|Премахване на {name}|Fjarlægja {name}|Take {name} off
Enter message recipients|Въведете получатели на съобщението|Sláðu inn viðtakendur skilaboða|Who is this chat with?
Close your conversation|Затваряне на разговора|Loka samtalinu|Put this chat away
Write a message…|Напишете съобщение…|Skrifaðu skilaboð…|Say something…
Send|Изпращане|Senda|Deliver
Attach a file|Прикачване на файл|Hengja við skrá|Include a document
Open send options|Отваряне на опциите за изпращане|Opna sendingarvalkosti|Delivery settings
Press Enter to Send|Натиснете Enter за изпращане|Ýttu á Enter til að senda|Enter key delivers
Subject (optional)|Тема (по избор)|Efni (valfrjálst)|Topic, if you like
Use 1 of 5 InMail credits|Използване на 1 от 5 кредита за InMail|Nota 1 af 5 InMail-inneignum|Costs one InMail credit (you have 5)
Sponsored|Спонсорирано|Kostað|Paid promotion
(Edited)|(Редактирано)|(Breytt)|(Revised)
Today|Днес|Í dag|Earlier today
Conversation List|Списък с разговори|Listi yfir samtöl|Your chats
Load more conversations|Зареждане на още разговори|Hlaða fleiri samtölum|Show older chats
{n} unread message|{n} непрочетено съобщение|{n} ólesið skeyti|{n} message you haven’t seen
{n} unread messages|{n} непрочетени съобщения|{n} ólesin skeyti|{n} messages you haven’t seen
You: {name}|Вие: {name}|Þú: {name}|You wrote: {name}
Manage invitations|Управление на поканите|Stjórna boðum|Your network requests
Received|Получени|Móttekin|Incoming
Sent|Изпратени|Send boð|Outgoing
Sent {name}|Изпратена {name}|Sent út {name}|Asked {name}
today|днес|í dag|earlier today
People ({n})|Хора ({n})|Fólk ({n})|Members: {n}
Focused ({n})|На фокус ({n})|Í forgangi ({n})|Priority: {n}
Other ({n})|Други ({n})|Annað ({n})|The rest: {n}
invited you to follow its page|ви покани да следвате страницата|bauð þér að fylgja síðunni sinni|suggests you get updates from its page
{n} minute ago|преди {n} минута|fyrir {n} mínútu|{n} min back
{n} hours ago|преди {n} часа|fyrir {n} klukkustundum|{n} hrs back
{n} day ago|преди {n} ден|fyrir {n} degi|{n} day back
{n} days ago|преди {n} дни|fyrir {n} dögum|{n} days back
{n} week ago|преди {n} седмица|fyrir {n} viku|{n} wk back
{n} weeks ago|преди {n} седмици|fyrir {n} vikum|{n} wks back
{n} month ago|преди {n} месец|fyrir {n} mánuði|{n} mth back
{n}h|{n} ч|{n} klst.|{n} hr old
{n}d|{n} д|{n} d.|{n} dy old
{n}w|{n} седм.|{n} v.|{n} wk old
{n}mo|{n} м.|{n} mán.|{n} mth old
{name} - {other}|{name} – {other}|{name} til {other}|{name} through {other}
Jan {n}|яну {n} г.|jan. {n}|January {n}
Feb {n}|фев {n} г.|feb. {n}|February {n}
Mar {n}|март {n} г.|mars {n}|March {n}
Jun {n}|юни {n} г.|júní {n}|June {n}
Aug {n}|авг {n} г.|ágú. {n}|August {n}
Sep {n}|сеп {n} г.|sept. {n}|September {n}
Dec {n}|дек {n} г.|des. {n}|December {n}
Present|досега|dagsins í dag|now
Jan {n}, {other}|{n} яну {other} г.|{n}. jan. {other}|{n} January {other}
Feb {n}, {other}|{n} фев {other} г.|{n}. feb. {other}|{n} February {other}
Mar {n}, {other}|{n} март {other} г.|{n}. mars {other}|{n} March {other}
{n} mos|{n} мес.|{n} mánuðir|{n} months
{n} yrs|{n} год.|{n} ár|{n} years
1 yr {n} mos|1 год. и {n} мес.|1 ár og {n} mán.|One year and {n} months
{n} yrs {other} mos|{n} год. и {other} мес.|{n} ár og {other} mán.|{n} years and {other} months
€{n}K/yr|{n} хил. €/год.|{n} þús. € á ári|EUR {n}k a year
Some time ago|Преди известно време|Fyrir nokkru|A while back
Posted {name}|Публикувано {name}|Birt {name}|Listed {name}
{n} applicants|{n} кандидати|{n} umsækjendur|Candidates so far: {n}
{n} benefits|{n} придобивки|{n} fríðindi|Perks: {n}
Verified job|Потвърдена обява|Staðfest starf|Checked role
{name} (Verified job)|{name} (Потвърдена обява)|{name} (Staðfest starf)|{name} (Checked role)
{name} with verification|{name} с потвърждение|{name} með staðfestingu|{name}, checked by us
Save|Запазване|Vista|Keep
Saved|Запазено|Vistað|Kept
Save the job|Запазване на обявата|Vista starfið|Keep this role
Unsave the job|Премахване на обявата от запазените|Taka starfið úr vistuðum|Stop keeping this role
Save {name} at {other}|Запазване на {name} в {other}|Vista {name} hjá {other}|Keep the {name} role with {other}
Saved {name} at {other}|Запазено: {name} в {other}|{name} hjá {other} vistað|Kept the {name} role with {other}
Dismiss {name} job|Отхвърляне на обявата за {name}|Hafna starfinu {name}|Hide the {name} role
Easy Apply|Лесно кандидатстване|Einföld umsókn|Fast Track
Easy Apply to this job|Лесно кандидатстване по тази обява|Einföld umsókn um þetta starf|Fast Track this role
Easy Apply to {name} at {other}|Лесно кандидатстване за {name} в {other}|Einföld umsókn um {name} hjá {other}|Fast Track the {name} role with {other}
You’ve reached today’s Easy Apply limit. Save this job and apply tomorrow.|Достигнахте днешния лимит за лесно кандидатстване. Запазете обявата и кандидатствайте утре.|Þú hefur náð hámarki einfaldra umsókna í dag. Vistaðu starfið og sæktu um á morgun.|No more Fast Tracks today. Keep this role and come back tomorrow.
Apply|Кандидатстване|Sækja um|Go for it
Apply on company website|Кандидатстване на сайта на компанията|Sækja um á vef fyrirtækisins|Go for it on the employer’s site
Apply to {name} on company website|Кандидатстване за {name} на сайта на компанията|Sækja um {name} á vef fyrirtækisins|Go for {name} on the employer’s site
Apply to {name}|Кандидатстване в {name}|Sækja um hjá {name}|Your candidacy with {name}
No longer accepting applications|Вече не се приемат кандидатури|Ekki er lengur tekið við umsóknum|This role has closed
About the job|За позицията|Um starfið|What the role involves
Meet the hiring team|Запознайте се с екипа по подбор|Kynnstu ráðningarteyminu|Who’s recruiting
Job poster|Автор на обявата|Auglýsandi starfsins|Listed this role
People you can reach out to|Хора, към които можете да се обърнете|Fólk sem þú getur haft samband við|Who could put in a word
More jobs|Още обяви|Fleiri störf|Other roles
No matching jobs found|Не са намерени подходящи обяви|Engin samsvarandi störf fundust|No roles fit that search
Jobs you may be interested in|Обяви, които може да ви заинтересуват|Störf sem þú gætir haft áhuga á|Roles picked for you
Job tracker|Проследяване на обяви|Starfayfirlit|Role pipeline
My Jobs|Моите обяви|Störfin mín|Your roles
No jobs here yet|Тук все още няма обяви|Engin störf hér enn|This list has no roles so far
Applied|Кандидатствано|Sótt um|Put forward
Archived|Архивирани|Í geymslu|Shelved
Draft|Чернова|Drög|Unfinished
Remote|Дистанционно|Fjarvinna|Work from anywhere
Hybrid|Хибридно|Blandað|Home and office
On-site|На място|Á staðnum|In person
Full-time|Пълно работно време|Fullt starf|Full hours
Part-time|Непълно работно време|Hlutastarf|Reduced hours
Contract|По договор|Verktaka|Fixed term
Internship|Стаж|Starfsnám|Trainee placement
Application status|Състояние на кандидатурата|Staða umsóknar|Where your candidacy stands
Application submitted|Кандидатурата е подадена|Umsókn send inn|Candidacy handed in
Applied {name}|Кандидатствахте {name}|Sótt var um {name}|Put forward {name}
Your application was sent to {name}|Кандидатурата ви беше изпратена до {name}|Umsóknin þín var send til {name}|{name} now has your candidacy
Done|Готово|Lokið|All set
Job search safety reminder|Напомняне за безопасност при търсене на работа|Áminning um öryggi í atvinnuleit|Stay safe while you look for work
Look the company up first, and never pay to be considered.|Първо проучете компанията и никога не плащайте, за да ви разгледат.|Kynntu þér fyrirtækið fyrst og borgaðu aldrei fyrir að koma til greina.|Research the employer, and don’t hand over money to get a look-in.
Review job post|Преглед на обявата|Skoða starfsauglýsingu|Reread the listing
Continue applying|Продължаване на кандидатстването|Halda umsókn áfram|Go ahead anyway
Your job application progress is at {n} percent.|Кандидатурата ви е попълнена на {n} процента.|Umsókninni þinni er {n} prósent lokið.|You’re {n}% of the way through.
{n} pages|{n} страници|{n} síður|{n} screens
Email address|Имейл адрес|Netfang|Your email
Phone country code|Телефонен код на държавата|Landsnúmer|Dialling prefix
Mobile phone number|Мобилен телефонен номер|Farsímanúmer|Cell number
Resume|Автобиография|Ferilskrá|CV
Selected|Избрано|Valið|In use
Select this resume|Избиране на тази автобиография|Velja þessa ferilskrá|Use this CV
Select resume {name}|Избиране на автобиография {name}|Velja ferilskrána {name}|Use the CV {name}
Deselect resume {name}|Отмяна на избора на автобиография {name}|Afvelja ferilskrána {name}|Stop using the CV {name}
Download resume {name}|Изтегляне на автобиография {name}|Hlaða niður ferilskránni {name}|Get a copy of the CV {name}
Upload resume|Качване на автобиография|Hlaða upp ferilskrá|Add a CV
Upload resume button. DOC, DOCX and PDF only, up to 2 MB.|Бутон за качване на автобиография. Само DOC, DOCX и PDF, до 2 МБ.|Hnappur til að hlaða upp ferilskrá. Aðeins DOC, DOCX og PDF, allt að 2 MB.|Add a CV. We take PDF, DOC or DOCX files of 2 MB or less.
Additional Questions|Допълнителни въпроси|Viðbótarspurningar|A few more things
Work authorization|Разрешение за работа|Atvinnuleyfi|Right to work
Required|Задължително|Áskilið|Must be answered
Select an option|Изберете опция|Veldu valkost|Pick one
Please enter a valid answer|Въведете валиден отговор|Sláðu inn gilt svar|That answer won’t work
Please make a selection|Моля, направете избор|Vinsamlegast veldu|You need to pick something
Enter a whole number between 0 and 99|Въведете цяло число между 0 и 99|Sláðu inn heila tölu á bilinu 0 til 99|Use a number from 0 to 99, no decimals
Enter a valid phone number|Въведете валиден телефонен номер|Sláðu inn gilt símanúmer|That phone number doesn’t look right
Continue to next step|Към следващата стъпка|Halda áfram í næsta skref|On to the following part
Back|Назад|Til baka|Return
Back to previous step|Назад към предишната стъпка|Til baka í fyrra skref|Return to the part before
Review|Преглед|Yfirfara|Look over
Review your application|Прегледайте кандидатурата си|Yfirfara umsóknina|Look over your candidacy
Submit application|Подаване на кандидатурата|Senda inn umsókn|Hand it in
Edit|Редактиране|Breyta|Change
Edit {name}|Редактиране на {name}|Breyta {name}|Change {name}
Follow {name} to stay up to date with their page.|Следвайте {name}, за да сте в течение с новостите на страницата.|Fylgdu {name} til að fá nýjustu fréttir af síðunni.|Get updates from {name} so you don’t miss their news.
Applying leaves your profile as it is.|Кандидатстването не променя профила ви.|Umsóknin breytir ekki prófílnum þínum.|Nothing you enter here alters your profile.
Save this application?|Да се запази ли тази кандидатура?|Viltu vista þessa umsókn?|Keep this candidacy for later?
Discard changes?|Да се отхвърлят ли промените?|Viltu henda breytingum?|Throw away your edits?
Discard|Отхвърляне|Henda|Throw away
First name|Собствено име|Eiginnafn|Given name
Last name|Фамилия|Kenninafn|Family name
Additional name|Допълнително име|Aukanafn|Also known as
Pronouns|Местоимения|Fornöfn|How to refer to you
Headline|Заглавие|Fyrirsögn|Tagline
Current position|Настояща длъжност|Núverandi staða|Present role
School|Учебно заведение|Skóli|Place of study
Country/Region|Държава/регион|Land/svæði|Country or territory
City|Град|Borg|Town
Notify network|Известяване на мрежата|Láta tengslanetið vita|Tell people I know
Your changes were saved|Промените ви бяха запазени|Breytingarnar voru vistaðar|All up to date
Overview|Общ преглед|Yfirlit|At a glance
Website|Уебсайт|Vefsvæði|Homepage
Industry|Отрасъл|Atvinnugrein|Sector
Company size|Размер на компанията|Stærð fyrirtækis|Headcount
{name} employees|{name} служители|{name} starfsmenn|Staff of {name}
{n} associated members|{n} свързани членове|{n} tengdir meðlimir|Members who work here: {n}
Headquarters|Централа|Höfuðstöðvar|Main office
Type|Тип|Tegund|Ownership
Privately Held|Частна компания|Í einkaeigu|Private firm
Founded|Основана|Stofnað|Established
Specialties|Специализации|Sérsvið|Known for
Company pages|Страници на компанията|Fyrirtækjasíður|Employer sections
Company, {name}.|Компания, {name}.|Fyrirtæki, {name}.|Employer: {name}.
Posts|Публикации|Færslur|Stories
Nothing to see for now|Засега няма нищо за показване|Ekkert að sjá í bili|All quiet here
{name} reposted this|{name} сподели това повторно|{name} endurbirti þetta|Passed along by {name}
hashtag|хаштаг|myllumerki|topic tag
Comment|Коментар|Skrifa ummæli|Respond
{n} comments|{n} коментара|{n} ummæli|Responses: {n}
Load more comments|Зареждане на още коментари|Hlaða fleiri ummælum|Show further responses
Comments have been turned off for this post.|Коментарите за тази публикация са изключени.|Slökkt hefur verið á ummælum við þessa færslu.|This story isn’t taking responses.
Like|Харесване|Líkar við|Thumbs up
React Like|Реакция „Харесване“|Bregðast við með „Líkar við“|Give a thumbs up
Reaction button state: no reaction|Състояние на бутона за реакция: няма реакция|Staða viðbragðshnapps: engin viðbrögð|You haven’t reacted yet
Reply|Отговор|Svara|Answer
Show Emoji Picker|Показване на избора на емоджи|Sýna tjáknaval|Pick an emoji
Open control menu for post by {name}|Отваряне на менюто за управление на публикацията от {name}|Opna stjórnvalmynd fyrir færslu frá {name}|Actions for the story from {name}
View more options for {name}’s comment.|Преглед на още опции за коментара на {name}.|Skoða fleiri valkosti fyrir ummæli frá {name}.|Further actions for the response from {name}.
Open options for {name}’s comment.|Отваряне на опциите за коментара на {name}.|Opna valkosti fyrir ummæli frá {name}.|Actions for the response from {name}.
Text editor for creating content|Текстов редактор за създаване на съдържание|Textaritill til að búa til efni|Write your story here
Text editor for creating comment|Текстов редактор за създаване на коментар|Textaritill til að skrifa ummæli|Write your response here
Start a post|Започнете публикация|Byrja á færslu|Share something
Create a post|Създаване на публикация|Búa til færslu|New story
Schedule post|Насрочване на публикацията|Tímasetja færslu|Publish later
Post|Публикуване|Birta|Publish
Post to {name}|Публикуване за: {name}|Birta fyrir: {name}|Visible to {name}
{name} Post to|{name} Публикуване за|{name} Birta fyrir|{name} Visible to
Anyone|Всички|Allir|Everybody
Connections only|Само връзки|Aðeins tengiliðir|Just my network
View post|Преглед на публикацията|Skoða færslu|Open the story
We were unable to post that. Try again.|Не успяхме да публикуваме това. Опитайте отново.|Ekki tókst að birta þetta. Reyndu aftur.|That didn’t get published. Give it another go.
Something went wrong. Please try again.|Нещо се обърка. Моля, опитайте отново.|Eitthvað fór úrskeiðis. Reyndu aftur.|We hit a snag. Give it another go.
`;

/** The practice site's own phrases, which nothing holds out. */
export const SITE_PHRASES = wordingFrom(TABLE, 0, "en").phrases.map(([english]) => english);

export const HELD_OUT = {
  languages: [wordingFrom(TABLE, 1, "bg"), wordingFrom(TABLE, 2, "is")],
  reworded: wordingFrom(TABLE, 3, "en"),
};
