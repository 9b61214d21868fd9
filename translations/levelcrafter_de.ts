<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<extra-credit>Machine-translated by a language model. No person has reviewed it.</extra-credit>
<context>
    <name>Advice</name>
    <message numerus="yes">
        <source>A shortcut wins in %1 and skips %n piece(s): most of the level.</source>
        <translation>
            <numerusform>Eine Abkürzung braucht nur %1 und lässt %n Teil aus: den größten Teil des Levels.</numerusform>
            <numerusform>Eine Abkürzung braucht nur %1 und lässt %n Teile aus: den größten Teil des Levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n change(s)</source>
        <translation>
            <numerusform>%n Änderung vornehmen</numerusform>
            <numerusform>%n Änderungen vornehmen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AdviceRows</name>
    <message>
        <source>Preview: not applied yet</source>
        <translation>Vorschau: noch nicht angewendet</translation>
    </message>
    <message>
        <source>%1 instead of %2</source>
        <translation>%1 statt %2</translation>
    </message>
    <message>
        <source>Won in %1</source>
        <translation>Sieg: %1</translation>
    </message>
    <message>
        <source>The shortcut, and what it skips</source>
        <translation>Die Abkürzung und was sie auslässt</translation>
    </message>
    <message>
        <source>Close the shortcut</source>
        <translation>Die Abkürzung schließen</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) with no part to play</source>
        <translation>
            <numerusform>%n Teil spielt keine Rolle</numerusform>
            <numerusform>%n Teile spielen keine Rolle</numerusform>
        </translation>
    </message>
    <message>
        <source>None affects the shortest win</source>
        <translation>Ohne Einfluss auf den kürzesten Sieg</translation>
    </message>
    <message>
        <source>Pieces that play no part</source>
        <translation>Teile, die keine Rolle spielen</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) to get stuck</source>
        <translation>
            <numerusform>%n Stelle zum Festsitzen</numerusform>
            <numerusform>%n Stellen zum Festsitzen</numerusform>
        </translation>
    </message>
    <message>
        <source>From there it can no longer be won</source>
        <translation>Von dort ist kein Sieg mehr möglich</translation>
    </message>
    <message>
        <source>From here it can no longer be won</source>
        <translation>Von hier ist kein Sieg mehr möglich</translation>
    </message>
    <message>
        <source>Looking for more…</source>
        <translation>Suche weiter…</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Suche…</translation>
    </message>
    <message>
        <source>Nothing to suggest.</source>
        <translation>Keine Vorschläge.</translation>
    </message>
    <message>
        <source>No small repair was found. Start at the marks on the board.</source>
        <translation>Keine kleine Reparatur gefunden. Beginne bei den Markierungen auf dem Spielfeld.</translation>
    </message>
    <message>
        <source>Any one of these makes it winnable</source>
        <translation>Jede dieser Änderungen genügt</translation>
    </message>
    <message>
        <source>Make it harder</source>
        <translation>Schwerer machen</translation>
    </message>
    <message>
        <source>Make it easier</source>
        <translation>Leichter machen</translation>
    </message>
    <message>
        <source>Look for more advice</source>
        <translation>Weitere Vorschläge suchen</translation>
    </message>
    <message>
        <source>%1 of 10, %2</source>
        <translation>%1 von 10, %2</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Shortest win found: %1. Par goes for points, so it may differ.</source>
        <translation>Kürzester gefundener Sieg: %1. Par zielt auf Punkte und kann daher abweichen.</translation>
    </message>
</context>
<context>
    <name>Artwork</name>
    <message>
        <source>There is not enough memory for a picture this large.</source>
        <translation>Für ein so großes Bild reicht der Speicher nicht.</translation>
    </message>
    <message>
        <source>The picture of the tiles cannot be encoded as PNG.</source>
        <translation>Das Bild der Kacheln lässt sich nicht als PNG kodieren.</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>It is damaged, or from a newer LevelCrafter.</source>
        <translation>Sie ist beschädigt oder stammt aus einem neueren LevelCrafter.</translation>
    </message>
    <message>
        <source>It holds no level.</source>
        <translation>Es enthält kein Level.</translation>
    </message>
</context>
<context>
    <name>Avatars</name>
    <message>
        <source>Scout</source>
        <translation>Späher</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Ritter</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Zauberer</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>Astronaut</translation>
    </message>
    <message>
        <source>Ninja</source>
        <translation>Ninja</translation>
    </message>
</context>
<context>
    <name>BuiltIn</name>
    <message>
        <source>First Steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>Walk to the exit. A coin is worth 20 moves, so a short detour pays.</source>
        <translation>Geh zum Ausgang. Eine Münze ist 20 Schritte wert, ein kleiner Umweg lohnt sich also.</translation>
    </message>
    <message>
        <source>Now You See Them</source>
        <translation>Eben noch da</translation>
    </message>
    <message>
        <source>Bombs fade when the countdown ends, but they are still there. Remember where.</source>
        <translation>Bomben verblassen nach dem Countdown, sind aber noch da. Merk dir, wo.</translation>
    </message>
    <message>
        <source>Mind the Monster</source>
        <translation>Vorsicht, Monster</translation>
    </message>
    <message>
        <source>A monster keeps to its lane and turns at the ends. Cross behind it.</source>
        <translation>Ein Monster bleibt auf seiner Bahn und kehrt an den Enden um. Geh hinter ihm durch.</translation>
    </message>
    <message>
        <source>Four Rooms</source>
        <translation>Vier Räume</translation>
    </message>
    <message>
        <source>Stand on a vent to jump to any other. Jumps cost no moves.</source>
        <translation>Stell dich auf einen Schacht, um zu jedem anderen zu springen. Sprünge kosten keine Schritte.</translation>
    </message>
    <message>
        <source>Step Aside</source>
        <translation>Zur Seite</translation>
    </message>
    <message>
        <source>You cannot pass a saw in a corridor. Wait in an alcove and let it go by.</source>
        <translation>Im Gang kommst du an keiner Säge vorbei. Warte in einer Nische und lass sie vorüber.</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>Stoßzeit</translation>
    </message>
    <message>
        <source>Take one lane at a time. The clock starts with your first move, so watch first.</source>
        <translation>Nimm eine Bahn nach der anderen. Die Uhr startet mit deinem ersten Schritt, also schau erst zu.</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>Dangers turn round when they meet, so where lanes cross, the rhythm changes.</source>
        <translation>Gefahren kehren um, wenn sie sich treffen. Wo Bahnen sich kreuzen, ändert sich also der Rhythmus.</translation>
    </message>
    <message>
        <source>Telltale</source>
        <translation>Verräterisch</translation>
    </message>
    <message>
        <source>Dangers turn at bombs too. If you forget where one is, watch the patrols.</source>
        <translation>Gefahren kehren auch an Bomben um. Wenn du vergisst, wo eine liegt, beobachte die Patrouillen.</translation>
    </message>
    <message>
        <source>The Vaults</source>
        <translation>Die Gewölbe</translation>
    </message>
    <message>
        <source>Dangers pass over vents. Look at where you will land before you jump.</source>
        <translation>Gefahren ziehen über Schächte hinweg. Schau vor dem Sprung, wo du landest.</translation>
    </message>
    <message>
        <source>Sawmill</source>
        <translation>Sägewerk</translation>
    </message>
    <message>
        <source>Follow a saw, then duck aside before it returns. Not every alcove is safe.</source>
        <translation>Folge einer Säge und weich aus, bevor sie zurückkommt. Nicht jede Nische ist sicher.</translation>
    </message>
    <message>
        <source>Ember Garden</source>
        <translation>Glutgarten</translation>
    </message>
    <message>
        <source>The bombs lie in a pattern. Learn the pattern, and which door is mined.</source>
        <translation>Die Bomben liegen in einem Muster. Lern das Muster, und welche Tür vermint ist.</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>Der Bergfried</translation>
    </message>
    <message>
        <source>Two guarded rings, mined doors, and one vent into the heart. Use all you know.</source>
        <translation>Zwei bewachte Ringe, verminte Türen und ein Schacht ins Herz. Zeig, was du kannst.</translation>
    </message>
    <message>
        <source>Warm-Up</source>
        <translation>Aufwärmen</translation>
    </message>
    <message>
        <source>A run through the park. Every jump is a single one.</source>
        <translation>Ein Lauf durch den Park. Einfache Sprünge genügen.</translation>
    </message>
    <message>
        <source>Treetop View</source>
        <translation>Wipfelblick</translation>
    </message>
    <message>
        <source>Run to the flag. Hold jump to go higher.</source>
        <translation>Lauf zur Flagge. Halte die Sprungtaste, um höher zu kommen.</translation>
    </message>
    <message>
        <source>Second Wind</source>
        <translation>Zweite Luft</translation>
    </message>
    <message>
        <source>Cliffs and gaps that one jump cannot clear.</source>
        <translation>Klippen und Lücken, für die ein Sprung nicht reicht.</translation>
    </message>
    <message>
        <source>Head in the Clouds</source>
        <translation>Kopf in den Wolken</translation>
    </message>
    <message>
        <source>Press jump again in the air for a second jump, and again for a third.</source>
        <translation>Drücke in der Luft erneut für einen zweiten Sprung, und noch einmal für einen dritten.</translation>
    </message>
    <message>
        <source>Fairground</source>
        <translation>Jahrmarkt</translation>
    </message>
    <message>
        <source>A ferry, a lift and two big wheels.</source>
        <translation>Eine Fähre, ein Aufzug und zwei Riesenräder.</translation>
    </message>
    <message>
        <source>Top of the Wheel</source>
        <translation>Ganz oben im Rad</translation>
    </message>
    <message>
        <source>Platforms carry you. Stand still, and wait for your moment.</source>
        <translation>Plattformen tragen dich. Bleib stehen und warte auf deinen Moment.</translation>
    </message>
    <message>
        <source>Heavy Lifting</source>
        <translation>Kraftakt</translation>
    </message>
    <message>
        <source>A cliff that needs the dumbbell, then a cable car over the gorge.</source>
        <translation>Eine Klippe, für die du die Hantel brauchst, dann eine Seilbahn über die Schlucht.</translation>
    </message>
    <message>
        <source>Summit Strength</source>
        <translation>Gipfelkraft</translation>
    </message>
    <message>
        <source>A dumbbell gives 8 seconds of higher jumps. Use all three jumps on the cliff. Two spares hang overhead.</source>
        <translation>Eine Hantel gibt 8 Sekunden höhere Sprünge. Nutze an der Klippe alle drei Sprünge. Oben hängen zwei als Ersatz.</translation>
    </message>
    <message>
        <source>Midnight Relay</source>
        <translation>Nachtstaffel</translation>
    </message>
    <message>
        <source>Triple jumps from one moving platform to the next, against the clock.</source>
        <translation>Dreifachsprünge von einer beweglichen Plattform zur nächsten, gegen die Uhr.</translation>
    </message>
    <message>
        <source>Night Shift</source>
        <translation>Nachtschicht</translation>
    </message>
    <message>
        <source>Collect everything to open the goal. You have 75 seconds.</source>
        <translation>Sammle alles, um das Ziel zu öffnen. Du hast 75 Sekunden.</translation>
    </message>
    <message>
        <source>Glow Worm Hollow</source>
        <translation>Glühwurmgrotte</translation>
    </message>
    <message>
        <source>A short cave with a first look at lava that moves.</source>
        <translation>Eine kurze Höhle mit einem ersten Blick auf bewegliche Lava.</translation>
    </message>
    <message>
        <source>Take every coin. All lava kills.</source>
        <translation>Hol jede Münze. Jede Lava tötet.</translation>
    </message>
    <message>
        <source>Dripstone Gallery</source>
        <translation>Tropfsteingalerie</translation>
    </message>
    <message>
        <source>Two floors of dripping lava, with a monster in the cellar.</source>
        <translation>Zwei Etagen tropfender Lava, mit einem Monster im Keller.</translation>
    </message>
    <message>
        <source>Time the drips. Land on the monster’s head to defeat it.</source>
        <translation>Pass die Tropfen ab. Spring dem Monster auf den Kopf, um es zu besiegen.</translation>
    </message>
    <message>
        <source>The Foundry</source>
        <translation>Die Gießerei</translation>
    </message>
    <message>
        <source>Over the furnace, past its keepers, and back along the roof.</source>
        <translation>Über den Ofen, an seinen Wächtern vorbei und übers Dach zurück.</translation>
    </message>
    <message>
        <source>Take every coin. Monsters follow you, but they never jump.</source>
        <translation>Hol jede Münze. Monster folgen dir, springen aber nie.</translation>
    </message>
    <message>
        <source>Take every coin, and keep out of the lava.</source>
        <translation>Hol jede Münze und halte dich von der Lava fern.</translation>
    </message>
    <message>
        <source>Reach the flag. You can jump twice more in the air.</source>
        <translation>Erreiche die Flagge. In der Luft kannst du noch zweimal springen.</translation>
    </message>
    <message>
        <source>Go with the Flow</source>
        <translation>Mit dem Strom</translation>
    </message>
    <message>
        <source>A belt takes you its own way. See where it ends before you step on.</source>
        <translation>Ein Band nimmt dich mit. Sieh nach, wo es endet, bevor du es betrittst.</translation>
    </message>
    <message>
        <source>Baggage Claim</source>
        <translation>Gepäckband</translation>
    </message>
    <message>
        <source>What carries you carries crates as well.</source>
        <translation>Was dich trägt, trägt auch Kisten.</translation>
    </message>
    <message>
        <source>Carousel</source>
        <translation>Karussell</translation>
    </message>
    <message>
        <source>A ring of belts sets you down where you got on, unless something is in the way.</source>
        <translation>Ein Ring aus Bändern setzt dich ab, wo du aufgestiegen bist, wenn nichts im Weg ist.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Windmühle</translation>
    </message>
    <message>
        <source>Four sails sweep the ice, and a coin lies between each two.</source>
        <translation>Vier Flügel fegen über das Eis, und dazwischen liegen die Münzen.</translation>
    </message>
    <message>
        <source>Traffic Jam</source>
        <translation>Stau</translation>
    </message>
    <message>
        <source>Nothing gets off a belt halfway, unless the traffic has stopped.</source>
        <translation>Niemand verlässt ein Band auf halbem Weg, außer es staut sich.</translation>
    </message>
    <message>
        <source>Follow Me</source>
        <translation>Komm mit</translation>
    </message>
    <message>
        <source>It guards the exit, but it cannot resist coming for you.</source>
        <translation>Er bewacht den Ausgang, aber er kann nicht anders, als dir nachzulaufen.</translation>
    </message>
    <message>
        <source>Dead End</source>
        <translation>Sackgasse</translation>
    </message>
    <message>
        <source>A chaser only ever heads straight for you. Fetch the key in peace.</source>
        <translation>Ein Verfolger läuft immer geradewegs auf dich zu. Hol den Schlüssel in Ruhe.</translation>
    </message>
    <message>
        <source>Puppet on an Island</source>
        <translation>Marionette</translation>
    </message>
    <message>
        <source>It cannot reach you, and you cannot reach the plate.</source>
        <translation>Er kommt nicht zu dir, und du kommst nicht zur Platte.</translation>
    </message>
    <message>
        <source>Do Not Disturb</source>
        <translation>Bitte nicht stören</translation>
    </message>
    <message>
        <source>There is a crate to deliver. First find the chaser somewhere to wait.</source>
        <translation>Eine Kiste muss ans Ziel. Such dem Verfolger erst einen Platz zum Warten.</translation>
    </message>
    <message>
        <source>Bodyguard</source>
        <translation>Leibwächter</translation>
    </message>
    <message>
        <source>There is no crate to stop this beam. Who else could?</source>
        <translation>Keine Kiste hält diesen Strahl auf. Wer könnte es sonst?</translation>
    </message>
    <message>
        <source>Special Delivery</source>
        <translation>Eilzustellung</translation>
    </message>
    <message>
        <source>A crate can be pushed but never pulled, and it wants to be on the target.</source>
        <translation>Eine Kiste lässt sich schieben, aber nie ziehen, und sie gehört aufs Ziel.</translation>
    </message>
    <message>
        <source>Already There</source>
        <translation>Schon da</translation>
    </message>
    <message>
        <source>The crate is on its target. If only it were not in the way.</source>
        <translation>Die Kiste steht auf ihrem Ziel. Wenn sie nur nicht im Weg wäre.</translation>
    </message>
    <message>
        <source>Demolition</source>
        <translation>Sprengung</translation>
    </message>
    <message>
        <source>One crate for the target and one to spare. Mind where the bombs lie thin.</source>
        <translation>Eine Kiste fürs Ziel und eine übrig. Merk dir, wo die Bomben dünn liegen.</translation>
    </message>
    <message>
        <source>Make Room</source>
        <translation>Platz da</translation>
    </message>
    <message>
        <source>One crate is home, and the other cannot get there while it stays.</source>
        <translation>Eine Kiste ist am Ziel, und solange sie dort bleibt, schafft es die andere nicht.</translation>
    </message>
    <message>
        <source>The Staircase</source>
        <translation>Die Treppe</translation>
    </message>
    <message>
        <source>Two crates, one flight of steps, and little room to turn.</source>
        <translation>Zwei Kisten, eine Treppe und wenig Platz zum Wenden.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Überstunden</translation>
    </message>
    <message>
        <source>One crate has to do it all, and in the right order.</source>
        <translation>Eine Kiste muss alles erledigen, und das in der richtigen Reihenfolge.</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>Volles Haus</translation>
    </message>
    <message>
        <source>Three crates and three targets, with hardly a step to spare.</source>
        <translation>Drei Kisten, drei Ziele und kaum ein Schritt Platz.</translation>
    </message>
    <message>
        <source>The Glacier</source>
        <translation>Der Gletscher</translation>
    </message>
    <message>
        <source>Two keys, two switches, and almost nowhere to stand still.</source>
        <translation>Zwei Schlüssel, zwei Schalter und fast nirgends Halt.</translation>
    </message>
    <message>
        <source>Night Freight</source>
        <translation>Nachtfracht</translation>
    </message>
    <message>
        <source>Send the crates ahead by belt and ice. You will need them in the beams.</source>
        <translation>Schick die Kisten über Band und Eis voraus. In den Strahlen wirst du sie brauchen.</translation>
    </message>
    <message>
        <source>The Last Door</source>
        <translation>Die letzte Tür</translation>
    </message>
    <message>
        <source>A block, a door and a gate lie between you and the end.</source>
        <translation>Ein Block, eine Tür und ein Gitter trennen dich vom Ende.</translation>
    </message>
    <message>
        <source>No Brakes</source>
        <translation>Ohne Bremse</translation>
    </message>
    <message>
        <source>On ice you stop only where something stops you.</source>
        <translation>Auf Eis hältst du nur, wo dich etwas aufhält.</translation>
    </message>
    <message>
        <source>Frozen Lake</source>
        <translation>Gefrorener See</translation>
    </message>
    <message>
        <source>The exit is in plain sight. Work back from where you would have to stop.</source>
        <translation>Der Ausgang ist gut zu sehen. Denk rückwärts: Wo müsstest du halten?</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Prellbock</translation>
    </message>
    <message>
        <source>No wall is where you need one, but there is a crate.</source>
        <translation>Keine Wand steht, wo du sie brauchst, aber es gibt eine Kiste.</translation>
    </message>
    <message>
        <source>Cold Storage</source>
        <translation>Kühlhaus</translation>
    </message>
    <message>
        <source>A locked door is a wall to stop at, until you have its key.</source>
        <translation>Eine verschlossene Tür ist eine Wand zum Anhalten, bis du den Schlüssel hast.</translation>
    </message>
    <message>
        <source>Curling</source>
        <translation>Eisstockschießen</translation>
    </message>
    <message>
        <source>Crates slide too, and one stone can stop another.</source>
        <translation>Auch Kisten rutschen, und ein Stein kann den anderen stoppen.</translation>
    </message>
    <message>
        <source>Lock and Key</source>
        <translation>Schloss und Schlüssel</translation>
    </message>
    <message>
        <source>Each key opens one door of its own colour.</source>
        <translation>Jeder Schlüssel öffnet eine Tür seiner Farbe.</translation>
    </message>
    <message>
        <source>Spend Wisely</source>
        <translation>Gut angelegt</translation>
    </message>
    <message>
        <source>A key is gone once it is used, and not every door repays it.</source>
        <translation>Ein benutzter Schlüssel ist weg, und nicht jede Tür lohnt sich.</translation>
    </message>
    <message>
        <source>Toll</source>
        <translation>Wegzoll</translation>
    </message>
    <message>
        <source>The last door wants every coin, and the floor allows one round.</source>
        <translation>Die letzte Tür will jede Münze, und der Boden erlaubt nur eine Runde.</translation>
    </message>
    <message>
        <source>Back Door</source>
        <translation>Hintertür</translation>
    </message>
    <message>
        <source>One key and two doors. The crate has an opinion on which.</source>
        <translation>Ein Schlüssel, zwei Türen. Die Kiste hat eine Meinung dazu.</translation>
    </message>
    <message>
        <source>The Cellar</source>
        <translation>Der Keller</translation>
    </message>
    <message>
        <source>Crates do not slide over keys, and doors do not open for crates.</source>
        <translation>Kisten rutschen nicht über Schlüssel, und Türen öffnen sich nicht für Kisten.</translation>
    </message>
    <message>
        <source>Take Cover</source>
        <translation>In Deckung</translation>
    </message>
    <message>
        <source>A beam is deadly to you, and no trouble to a crate.</source>
        <translation>Ein Strahl ist für dich tödlich, einer Kiste macht er nichts aus.</translation>
    </message>
    <message>
        <source>Shield Bearer</source>
        <translation>Schildträger</translation>
    </message>
    <message>
        <source>You are safe in a beam for as long as you stay behind your crate.</source>
        <translation>Im Strahl bist du sicher, solange du hinter deiner Kiste bleibst.</translation>
    </message>
    <message>
        <source>Shutters</source>
        <translation>Blenden</translation>
    </message>
    <message>
        <source>A raised block stops a beam as well as it stops you.</source>
        <translation>Ein hoher Block hält einen Strahl so gut auf wie dich.</translation>
    </message>
    <message>
        <source>Northern Lights</source>
        <translation>Polarlicht</translation>
    </message>
    <message>
        <source>Your cover slides away when you touch it.</source>
        <translation>Deine Deckung rutscht davon, sobald du sie anstößt.</translation>
    </message>
    <message>
        <source>Two Jobs</source>
        <translation>Zwei Aufgaben</translation>
    </message>
    <message>
        <source>A plate to hold and beams to stop. Which crate does what?</source>
        <translation>Eine Platte halten, Strahlen stoppen. Welche Kiste macht was?</translation>
    </message>
    <message>
        <source>Mind the Gap</source>
        <translation>Vorsicht, Lücke</translation>
    </message>
    <message>
        <source>Nobody gets over a pit. Not while it is a pit, anyway.</source>
        <translation>Über eine Grube kommt niemand. Jedenfalls nicht, solange sie eine ist.</translation>
    </message>
    <message>
        <source>Road Works</source>
        <translation>Straßenbau</translation>
    </message>
    <message>
        <source>The first crate paves the way for the second.</source>
        <translation>Die erste Kiste ebnet der zweiten den Weg.</translation>
    </message>
    <message>
        <source>One Crossing</source>
        <translation>Nur einmal</translation>
    </message>
    <message>
        <source>A cracked floor bears you once. Spend that once well.</source>
        <translation>Rissiger Boden trägt dich einmal. Nutze dieses eine Mal gut.</translation>
    </message>
    <message>
        <source>No Second Try</source>
        <translation>Kein zweiter Versuch</translation>
    </message>
    <message>
        <source>Each push costs a piece of the floor. Plan the way out too.</source>
        <translation>Jeder Schub kostet ein Stück Boden. Plane auch den Rückweg.</translation>
    </message>
    <message>
        <source>Subsidence</source>
        <translation>Erdrutsch</translation>
    </message>
    <message>
        <source>One crate for the pit, one for the target, and a floor that will not last.</source>
        <translation>Eine Kiste für die Grube, eine fürs Ziel und ein Boden, der nicht hält.</translation>
    </message>
    <message>
        <source>Dead Weight</source>
        <translation>Ballast</translation>
    </message>
    <message>
        <source>The gate is open while the plate is pressed, and you cannot be in two places.</source>
        <translation>Das Gitter ist offen, solange die Platte gedrückt ist, und du kannst dich nicht teilen.</translation>
    </message>
    <message>
        <source>Gatekeeper</source>
        <translation>Torwächter</translation>
    </message>
    <message>
        <source>The saw would gladly work the gate, if it could get to the plates.</source>
        <translation>Die Säge würde das Gitter gern bedienen, wenn sie nur zu den Platten käme.</translation>
    </message>
    <message>
        <source>Temporary Job</source>
        <translation>Aushilfe</translation>
    </message>
    <message>
        <source>Both crates have a target, but one of them has work to do first.</source>
        <translation>Beide Kisten haben ein Ziel, aber eine hat vorher noch zu tun.</translation>
    </message>
    <message>
        <source>Cold Feet</source>
        <translation>Kalte Füße</translation>
    </message>
    <message>
        <source>On ice, a shut gate is as useful as an open one.</source>
        <translation>Auf Eis ist ein geschlossenes Gitter so nützlich wie ein offenes.</translation>
    </message>
    <message>
        <source>After You</source>
        <translation>Nach dir</translation>
    </message>
    <message>
        <source>The crates take turns to hold the gates for each other.</source>
        <translation>Die Kisten halten einander abwechselnd die Gitter auf.</translation>
    </message>
    <message>
        <source>Ups and Downs</source>
        <translation>Auf und ab</translation>
    </message>
    <message>
        <source>A switch lowers the raised blocks, and raises the lowered ones.</source>
        <translation>Ein Schalter senkt die hohen Blöcke und hebt die gesenkten.</translation>
    </message>
    <message>
        <source>Odd or Even</source>
        <translation>Gerade oder ungerade</translation>
    </message>
    <message>
        <source>Some switches cannot be walked round. Count them.</source>
        <translation>Um manche Schalter führt kein Weg herum. Zähl mit.</translation>
    </message>
    <message>
        <source>Remote Control</source>
        <translation>Fernbedienung</translation>
    </message>
    <message>
        <source>A crate works a switch as well as you do.</source>
        <translation>Eine Kiste bedient einen Schalter so gut wie du.</translation>
    </message>
    <message>
        <source>Pop-up Walls</source>
        <translation>Klappwände</translation>
    </message>
    <message>
        <source>Two ways to set the blocks make two different rinks.</source>
        <translation>Zwei Stellungen der Blöcke ergeben zwei verschiedene Eisbahnen.</translation>
    </message>
    <message>
        <source>Turnstile</source>
        <translation>Drehkreuz</translation>
    </message>
    <message>
        <source>Each crate that goes by the switch changes the room for the next.</source>
        <translation>Jede Kiste, die über den Schalter geht, verändert den Raum für die nächste.</translation>
    </message>
    <message>
        <source>Three Keys</source>
        <translation>Drei Schlüssel</translation>
    </message>
    <message>
        <source>Each key opens one door of its colour.</source>
        <translation>Jeder Schlüssel öffnet eine Tür seiner Farbe.</translation>
    </message>
    <message>
        <source>Up and Down</source>
        <translation>Auf und ab</translation>
    </message>
    <message>
        <source>A switch can be stepped on more than once.</source>
        <translation>Ein Schalter lässt sich mehrmals betreten.</translation>
    </message>
    <message>
        <source>No Doors</source>
        <translation>Ohne Türen</translation>
    </message>
    <message>
        <source>Take the portals, and open the chests when hurt.</source>
        <translation>Nimm die Portale, und öffne Truhen verletzt.</translation>
    </message>
    <message>
        <source>The Price of Blood</source>
        <translation>Der Blutpreis</translation>
    </message>
    <message>
        <source>Pay a shrine just before a level heals you.</source>
        <translation>Opfere, kurz bevor eine Stufe dich heilt.</translation>
    </message>
    <message>
        <source>Light Sleepers</source>
        <translation>Leichter Schlaf</translation>
    </message>
    <message>
        <source>They head straight for you, traps or no traps.</source>
        <translation>Sie kommen direkt auf dich zu, auch über Fallen.</translation>
    </message>
    <message>
        <source>The Dragon’s Vault</source>
        <translation>Das Gewölbe des Drachen</translation>
    </message>
    <message>
        <source>Look before you unlock. Use the prisoner.</source>
        <translation>Erst schauen, dann öffnen. Nutze den Gefangenen.</translation>
    </message>
    <message>
        <source>Spring Fever</source>
        <translation>Federleicht</translation>
    </message>
    <message>
        <source>The cliffs are too high to jump. The springs do not care.</source>
        <translation>Die Klippen sind zu hoch zum Springen. Den Sprungfedern ist das egal.</translation>
    </message>
    <message>
        <source>Step on a spring, and steer while you fly.</source>
        <translation>Tritt auf eine Sprungfeder und lenke im Flug.</translation>
    </message>
    <message>
        <source>Treehouse</source>
        <translation>Baumhaus</translation>
    </message>
    <message>
        <source>Every floor lets you up, and none lets you down.</source>
        <translation>Jede Etage lässt dich hinauf, und keine lässt dich fallen.</translation>
    </message>
    <message>
        <source>Jump up through a ledge. It holds you from above.</source>
        <translation>Spring von unten durch einen Sims. Von oben trägt er dich.</translation>
    </message>
    <message>
        <source>Sharp Practice</source>
        <translation>Spitzfindig</translation>
    </message>
    <message>
        <source>Spikes on the floor, on the roof and on the walls.</source>
        <translation>Stacheln am Boden, an der Decke und an den Wänden.</translation>
    </message>
    <message>
        <source>Spikes hurt from every side.</source>
        <translation>Stacheln verletzen von jeder Seite.</translation>
    </message>
    <message>
        <source>Sometimes the trick is not to jump.</source>
        <translation>Manchmal ist der Trick, nicht zu springen.</translation>
    </message>
    <message>
        <source>Second Chance</source>
        <translation>Zweite Chance</translation>
    </message>
    <message>
        <source>A long way over the lava, with flags to come back to.</source>
        <translation>Ein langer Weg über die Lava, mit Fahnen zum Zurückkehren.</translation>
    </message>
    <message>
        <source>Touch a flag, and a fall only brings you back to it. The clock runs on.</source>
        <translation>Berühre eine Fahne, dann bringt dich ein Sturz nur zu ihr zurück. Die Uhr läuft weiter.</translation>
    </message>
    <message>
        <source>Short Notice</source>
        <translation>Kurzfristig</translation>
    </message>
    <message>
        <source>The bridges last half a second. So, happily, does the floor.</source>
        <translation>Die Brücken halten eine halbe Sekunde. Der Boden zum Glück auch.</translation>
    </message>
    <message>
        <source>These blocks fall soon after you step on them. Keep running!</source>
        <translation>Diese Blöcke fallen, kurz nachdem du sie betrittst. Lauf weiter!</translation>
    </message>
    <message>
        <source>Here it pays to stand still.</source>
        <translation>Hier lohnt es sich, stehen zu bleiben.</translation>
    </message>
    <message>
        <source>Fire Escape</source>
        <translation>Feuerleiter</translation>
    </message>
    <message>
        <source>Over the rooftops, from ladder to ladder.</source>
        <translation>Über die Dächer, von Leiter zu Leiter.</translation>
    </message>
    <message>
        <source>Hold Up at a ladder to climb it.</source>
        <translation>Halte an einer Leiter Hoch, um zu klettern.</translation>
    </message>
    <message>
        <source>Jump, then hold Up to catch a ladder in the air.</source>
        <translation>Spring und halte dann Hoch, um in der Luft eine Leiter zu greifen.</translation>
    </message>
    <message>
        <source>Hold Down to climb back down.</source>
        <translation>Halte Runter, um wieder hinabzuklettern.</translation>
    </message>
    <message>
        <source>Retrace Your Steps</source>
        <translation>Hin und zurück</translation>
    </message>
    <message>
        <source>Each door hides the key to the next, and the last lies behind you.</source>
        <translation>Jede Tür verbirgt den Schlüssel zur nächsten, und die letzte liegt hinter dir.</translation>
    </message>
    <message>
        <source>A key opens one door of its colour.</source>
        <translation>Ein Schlüssel öffnet eine Tür seiner Farbe.</translation>
    </message>
    <message>
        <source>Flip Side</source>
        <translation>Kehrseite</translation>
    </message>
    <message>
        <source>One switch opens the way, and the next builds it.</source>
        <translation>Ein Schalter öffnet den Weg, und der nächste baut ihn.</translation>
    </message>
    <message>
        <source>Each time you enter a switch, the solid and the open blocks change over.</source>
        <translation>Immer wenn du einen Schalter berührst, tauschen feste und offene Blöcke.</translation>
    </message>
    <message>
        <source>Flip the last one in mid-air.</source>
        <translation>Leg den letzten im Sprung um.</translation>
    </message>
    <message>
        <source>Assembly Line</source>
        <translation>Am laufenden Band</translation>
    </message>
    <message>
        <source>Some belts help, and some do not.</source>
        <translation>Manche Bänder helfen, andere nicht.</translation>
    </message>
    <message>
        <source>Belts carry you along.</source>
        <translation>Bänder tragen dich mit.</translation>
    </message>
    <message>
        <source>Run with a belt, and your jump goes much farther.</source>
        <translation>Lauf mit dem Band, dann reicht dein Sprung viel weiter.</translation>
    </message>
    <message>
        <source>Run-Up</source>
        <translation>Anlauf</translation>
    </message>
    <message>
        <source>Ice is slow to start, slower to stop, and good for a long jump.</source>
        <translation>Auf Eis kommst du langsam in Fahrt, noch langsamer zum Stehen, und springst weit.</translation>
    </message>
    <message>
        <source>Build up speed on the ice, and jump at the very edge.</source>
        <translation>Hol auf dem Eis Schwung und spring erst an der Kante.</translation>
    </message>
    <message>
        <source>Steer the other way to brake.</source>
        <translation>Lenke dagegen, um zu bremsen.</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>Trittsteine</translation>
    </message>
    <message>
        <source>The walkers are in your way, and they are the way up.</source>
        <translation>Die Läufer stehen dir im Weg, und sie sind der Weg nach oben.</translation>
    </message>
    <message>
        <source>Land on a walker to defeat it.</source>
        <translation>Lande auf einem Läufer, um ihn zu besiegen.</translation>
    </message>
    <message>
        <source>Hold Jump as you land on one, and you bounce higher than you can jump.</source>
        <translation>Halte beim Landen Springen, dann prallst du höher ab, als du springen kannst.</translation>
    </message>
    <message>
        <source>Moth Bridge</source>
        <translation>Mottenbrücke</translation>
    </message>
    <message>
        <source>There is no bridge, only what flies over the lava.</source>
        <translation>Es gibt keine Brücke, nur das, was über der Lava fliegt.</translation>
    </message>
    <message>
        <source>Wait for the flyer, then bounce off it with Jump held.</source>
        <translation>Warte auf den Flieger und pralle mit gehaltenem Springen von ihm ab.</translation>
    </message>
    <message>
        <source>Broadside</source>
        <translation>Breitseite</translation>
    </message>
    <message>
        <source>Cannons fire on a beat. Jump their shots, then ride one.</source>
        <translation>Kanonen feuern im Takt. Überspring ihre Schüsse und nutze dann einen.</translation>
    </message>
    <message>
        <source>A cannon fires every two seconds.</source>
        <translation>Eine Kanone feuert alle zwei Sekunden.</translation>
    </message>
    <message>
        <source>A shot bears your weight. Bounce on it with Jump held.</source>
        <translation>Ein Schuss trägt dich. Pralle mit gehaltenem Springen von ihm ab.</translation>
    </message>
    <message>
        <source>In One Ear</source>
        <translation>Hier rein, da raus</translation>
    </message>
    <message>
        <source>What goes into a portal comes out of its partner, just as fast.</source>
        <translation>Was in ein Portal hineingeht, kommt genauso schnell aus seinem Gegenstück.</translation>
    </message>
    <message>
        <source>A portal leads to its partner.</source>
        <translation>Ein Portal führt zu seinem Gegenstück.</translation>
    </message>
    <message>
        <source>You keep your speed. Fly into this one on your way up.</source>
        <translation>Du behältst dein Tempo. Flieg auf dem Weg nach oben in dieses hinein.</translation>
    </message>
    <message>
        <source>Metronome</source>
        <translation>Metronom</translation>
    </message>
    <message>
        <source>A cannon keeps the time, and the blocks dance to it.</source>
        <translation>Eine Kanone gibt den Takt an, und die Blöcke tanzen dazu.</translation>
    </message>
    <message>
        <source>Shots flip switches too. Jump just before the shot gets there.</source>
        <translation>Auch Schüsse legen Schalter um. Spring, kurz bevor der Schuss ankommt.</translation>
    </message>
    <message>
        <source>Parcel Post</source>
        <translation>Paketpost</translation>
    </message>
    <message>
        <source>Walkers ride the belts and take the springs, just as you do.</source>
        <translation>Läufer fahren auf Bändern und nehmen Sprungfedern, genau wie du.</translation>
    </message>
    <message>
        <source>These parcels are going up. Fetch the key, and follow them.</source>
        <translation>Diese Pakete wollen nach oben. Hol den Schlüssel und folge ihnen.</translation>
    </message>
    <message>
        <source>Deep Freeze</source>
        <translation>Tiefgekühlt</translation>
    </message>
    <message>
        <source>Two keys on the ice, and floors that will not wait.</source>
        <translation>Zwei Schlüssel auf dem Eis, und Böden, die nicht warten.</translation>
    </message>
    <message>
        <source>Take a run-up, and do not stop when you land.</source>
        <translation>Nimm Anlauf und bleib nach der Landung nicht stehen.</translation>
    </message>
    <message>
        <source>Air Mail</source>
        <translation>Luftpost</translation>
    </message>
    <message>
        <source>Three jumps, and a sky full of things to bounce on.</source>
        <translation>Drei Sprünge und ein Himmel voller Dinge zum Abprallen.</translation>
    </message>
    <message>
        <source>Here you can jump twice more in the air. A spring or a bounce gives those jumps back.</source>
        <translation>Hier kannst du in der Luft noch zweimal springen. Eine Sprungfeder oder ein Abpraller gibt dir diese Sprünge zurück.</translation>
    </message>
    <message>
        <source>The Clock Tower</source>
        <translation>Der Uhrturm</translation>
    </message>
    <message>
        <source>Up the inside of the tower, against its works.</source>
        <translation>Im Turm hinauf, gegen sein Uhrwerk.</translation>
    </message>
    <message>
        <source>Every floor of the tower has its own trick.</source>
        <translation>Jede Etage des Turms hat ihren eigenen Trick.</translation>
    </message>
    <message>
        <source>The Great Machine</source>
        <translation>Die große Maschine</translation>
    </message>
    <message>
        <source>Three keys, and every gadget between you and them.</source>
        <translation>Drei Schlüssel, und dazwischen alles, was sich bewegt.</translation>
    </message>
    <message>
        <source>Three doors guard the flag. Good luck!</source>
        <translation>Drei Türen bewachen die Fahne. Viel Glück!</translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>%1×%2</source>
        <translation>%1×%2</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>mitgeliefert</translation>
    </message>
    <message>
        <source>daily</source>
        <translation>Tageslevel</translation>
    </message>
    <message>
        <source>by %1, downloaded</source>
        <translation>von %1, heruntergeladen</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a day of this year, as a QDate format</comment>
        <translation>d. MMM</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Not ranked online: %1</source>
        <translation>Online nicht gewertet: %1</translation>
    </message>
    <message>
        <source>Waiting to be sent</source>
        <translation>Wartet aufs Senden</translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation>Testspiel</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>Mit Tipp</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Being checked</source>
        <translation>Wird geprüft</translation>
    </message>
    <message>
        <source>With undo</source>
        <translation>Mit Zurücknehmen</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Featured</source>
        <translation>Empfohlen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln play(s), %1 won</source>
        <translation>
            <numerusform>%Ln-mal gespielt, %1 gewonnen</numerusform>
            <numerusform>%Ln-mal gespielt, %1 gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>Public</source>
        <translation>Öffentlich</translation>
    </message>
    <message>
        <source>Unlisted</source>
        <translation>Nicht gelistet</translation>
    </message>
    <message>
        <source>Unpublished</source>
        <translation>Zurückgezogen</translation>
    </message>
    <message>
        <source>Being checked</source>
        <translation>Wird geprüft</translation>
    </message>
    <message>
        <source>Not accepted</source>
        <translation>Nicht angenommen</translation>
    </message>
    <message>
        <source>Update not accepted</source>
        <translation>Änderung abgelehnt</translation>
    </message>
</context>
<context>
    <name>Club</name>
    <message>
        <source>A club needs at least one level.</source>
        <translation>Ein Club braucht mindestens ein Level.</translation>
    </message>
    <message numerus="yes">
        <source>A club can have at most %n level(s).</source>
        <translation>
            <numerusform>Ein Club kann höchstens %n Level haben.</numerusform>
            <numerusform>Ein Club kann höchstens %n Level haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Level %1, “%2”, is a draft, so guests could not play it. %3</source>
        <translation>Level %1, „%2“, ist ein Entwurf, den Gäste nicht spielen könnten. %3</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>That is not this room’s code. Look at the host’s screen.</source>
        <translation>Das ist nicht der Code dieses Raums. Schau auf den Bildschirm des Gastgebers.</translation>
    </message>
    <message>
        <source>Type the room code from the host’s screen.</source>
        <translation>Gib den Raumcode vom Bildschirm des Gastgebers ein.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Wait a little, then try again.</source>
        <translation>Zu viele falsche Codes. Warte kurz und versuche es dann noch einmal.</translation>
    </message>
    <message>
        <source>No club is being hosted.</source>
        <translation>Es läuft kein Club.</translation>
    </message>
    <message>
        <source>This club is being hosted already. Stop it there first.</source>
        <translation>Dieser Club läuft schon woanders. Beende ihn zuerst dort.</translation>
    </message>
    <message>
        <source>Stop the club that is being hosted first.</source>
        <translation>Beende zuerst den laufenden Club.</translation>
    </message>
    <message>
        <source>Cannot listen on port %1 of %2: %3.</source>
        <translation>Port %1 von %2 lässt sich nicht öffnen: %3.</translation>
    </message>
    <message>
        <source>The web server cannot start: it could not listen on 127.0.0.1.</source>
        <translation>Der Webserver kann nicht starten: Er konnte auf 127.0.0.1 keinen Port öffnen.</translation>
    </message>
    <message>
        <source>This club has no such guest.</source>
        <translation>Diesen Gast gibt es in diesem Club nicht.</translation>
    </message>
    <message>
        <source>No such level was handed in.</source>
        <translation>So ein Level wurde nicht abgegeben.</translation>
    </message>
    <message>
        <source>Open the race first.</source>
        <translation>Öffne zuerst das Rennen.</translation>
    </message>
    <message>
        <source>The club’s pack has no such level.</source>
        <translation>Dieses Level gibt es im Paket des Clubs nicht.</translation>
    </message>
    <message>
        <source>A round lasts from 1 to %1 seconds.</source>
        <translation>Eine Runde dauert 1 bis %1 Sekunden.</translation>
    </message>
    <message>
        <source>There is no round.</source>
        <translation>Es gibt keine Runde.</translation>
    </message>
    <message>
        <source>A race’s maze has from %1 to %2 cells on a side.</source>
        <translation>Das Labyrinth eines Rennens hat %1 bis %2 Felder pro Seite.</translation>
    </message>
    <message>
        <source>Nobody has joined the race yet.</source>
        <translation>Noch niemand macht beim Rennen mit.</translation>
    </message>
    <message>
        <source>A nickname cannot be empty.</source>
        <translation>Ein Spitzname darf nicht leer sein.</translation>
    </message>
    <message>
        <source>Another guest is called “%1”.</source>
        <translation>Ein anderer Gast heißt „%1“.</translation>
    </message>
    <message>
        <source>That board is in the pack already.</source>
        <translation>Dieses Spielfeld ist schon im Paket.</translation>
    </message>
    <message>
        <source>The club has moved from port %1 to %2. Those who were here before will join as new guests. Merge each with their old nickname to give them their place back.</source>
        <translation>Der Club ist von Port %1 auf %2 umgezogen. Frühere Gäste treten als neue bei. Führe sie mit ihrem alten Spitznamen zusammen, damit sie ihren Platz zurückbekommen.</translation>
    </message>
    <message>
        <source>The race has no such runner.</source>
        <translation>Diese Person ist nicht im Rennen.</translation>
    </message>
    <message>
        <source>Choose two different guests.</source>
        <translation>Wähle zwei verschiedene Gäste.</translation>
    </message>
    <message>
        <source>A guest who was removed cannot be merged.</source>
        <translation>Ein entfernter Gast kann nicht zusammengeführt werden.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are both here. Only a guest who is away can be merged with another.</source>
        <translation>„%1“ und „%2“ sind beide da. Nur ein abwesender Gast kann mit einem anderen zusammengeführt werden.</translation>
    </message>
</context>
<context>
    <name>ClubCaptions</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Making a level</source>
        <translation>Baut ein Level</translation>
    </message>
    <message>
        <source>In the race</source>
        <translation>Im Rennen</translation>
    </message>
    <message>
        <source>Choosing a level</source>
        <translation>Wählt ein Level</translation>
    </message>
</context>
<context>
    <name>Clubs</name>
    <message>
        <source>This club is no longer in the library.</source>
        <translation>Dieser Club ist nicht mehr in der Bibliothek.</translation>
    </message>
    <message>
        <source>The library cannot read this club’s pack. %1</source>
        <translation>Die Bibliothek kann das Paket dieses Clubs nicht lesen. %1</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>--%1 must be %2, not “%3”.</source>
        <translation>--%1 muss %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>Gibt je Zeile ein JSON-Objekt aus.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>Usage: %1 %2 [options]</source>
        <translation>Aufruf: %1 %2 [Optionen]</translation>
    </message>
    <message>
        <source>Wrong number of arguments.</source>
        <translation>Falsche Anzahl an Argumenten.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>This is a replay without its level.</source>
        <translation>Das ist ein Replay ohne sein Level.</translation>
    </message>
    <message>
        <source>There are %1 levels. Pick one with --index, or keep all with --to pack.</source>
        <translation>Es gibt %1 Level. Wähle eines mit --index oder behalte alle mit --to pack.</translation>
    </message>
    <message>
        <source>Take the Nth of several levels, from 1.</source>
        <translation>Nimmt das N-te von mehreren Leveln, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>Write a level in another format.</source>
        <translation>Schreibt ein Level in einem anderen Format.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>The name “%1” does not tell the format. Add --to with one of %2.</source>
        <translation>Der Name „%1“ verrät das Format nicht. Ergänze --to mit einem von %2.</translation>
    </message>
    <message>
        <source>One of %1. By default, from the extension of OUT.</source>
        <translation>Eines von %1. Standard: nach der Endung von OUT.</translation>
    </message>
    <message>
        <source>The side of a tile in a picture.</source>
        <translation>Die Seitenlänge einer Kachel im Bild.</translation>
    </message>
    <message>
        <source>--tile-size has an effect only on png.</source>
        <translation>--tile-size wirkt nur bei png.</translation>
    </message>
    <message>
        <source>The picture of the tileset is written only beside a file.</source>
        <translation>Das Bild des Kachelsatzes wird nur neben eine Datei geschrieben.</translation>
    </message>
    <message>
        <source>a date as YYYY-MM-DD</source>
        <translation>ein Datum als JJJJ-MM-TT</translation>
    </message>
    <message>
        <source>“%1” is not a kind of level. Use one of %2.</source>
        <translation>„%1“ ist keine Levelart. Nimm eine von %2.</translation>
    </message>
    <message>
        <source>easy, medium, hard or custom</source>
        <translation>easy, medium, hard oder custom</translation>
    </message>
    <message>
        <source>Print a new level: %1.</source>
        <translation>Gibt ein neues Level aus: %1.</translation>
    </message>
    <message>
        <source>The same seed gives the same level. Random by default.</source>
        <translation>Derselbe Seed ergibt dasselbe Level. Standard: zufällig.</translation>
    </message>
    <message>
        <source>easy, medium, hard or custom. By default that of the size, or medium.</source>
        <translation>easy, medium, hard oder custom. Standard: passend zur Größe, sonst medium.</translation>
    </message>
    <message>
        <source>The side of the board. By default that of the difficulty.</source>
        <translation>Die Seitenlänge des Spielfelds. Standard: passend zur Schwierigkeit.</translation>
    </message>
    <message>
        <source>The library as it was is kept in %1</source>
        <translation>Die bisherige Bibliothek liegt in %1</translation>
    </message>
    <message>
        <source>List the built-in and daily levels too.</source>
        <translation>Listet auch die mitgelieferten Level und die Tageslevel auf.</translation>
    </message>
    <message>
        <source>List your levels.</source>
        <translation>Listet deine Level auf.</translation>
    </message>
    <message>
        <source>Add levels, each under a new id.</source>
        <translation>Fügt Level hinzu, jedes unter einer neuen ID.</translation>
    </message>
    <message>
        <source>Write one level to a file.</source>
        <translation>Schreibt ein Level in eine Datei.</translation>
    </message>
    <message>
        <source>Copy the whole library to one file.</source>
        <translation>Kopiert die ganze Bibliothek in eine Datei.</translation>
    </message>
    <message>
        <source>Put a backup in the library&apos;s place.</source>
        <translation>Ersetzt die Bibliothek durch eine Sicherung.</translation>
    </message>
    <message>
        <source>Usage: %1 COMMAND [options]</source>
        <translation>Aufruf: %1 BEFEHL [Optionen]</translation>
    </message>
    <message>
        <source>COMMAND --help lists a command&apos;s options. “-” is standard input or output.</source>
        <translation>BEFEHL --help listet die Optionen eines Befehls auf. „-“ ist die Standardeingabe oder -ausgabe.</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 validate found a problem, 2 an error.</source>
        <translation>Exit-Status: 0 erledigt, 1 validate fand ein Problem, 2 ein Fehler.</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Nenne einen Befehl.</translation>
    </message>
    <message>
        <source>“%1” is not a command.</source>
        <translation>„%1“ ist kein Befehl.</translation>
    </message>
    <message>
        <source>Won at tick %1 with score %2 (%3)</source>
        <translation>Gewonnen bei Tick %1 mit Punktzahl %2 (%3)</translation>
    </message>
    <message>
        <source>Died at tick %1 (%2)</source>
        <translation>Gestorben bei Tick %1 (%2)</translation>
    </message>
    <message>
        <source>Still playing at tick %1 (%2)</source>
        <translation>Noch im Spiel bei Tick %1 (%2)</translation>
    </message>
    <message>
        <source>This is not a replay.</source>
        <translation>Das ist kein Replay.</translation>
    </message>
    <message>
        <source>The replay was made on another board than the one given.</source>
        <translation>Das Replay entstand auf einem anderen Spielfeld als dem angegebenen.</translation>
    </message>
    <message>
        <source>Play a replay by the rules and give its result.</source>
        <translation>Spielt ein Replay nach den Regeln ab und nennt das Ergebnis.</translation>
    </message>
    <message numerus="yes">
        <source>Closed %n connection(s): %1.</source>
        <translation>
            <numerusform>%n Verbindung geschlossen: %1.</numerusform>
            <numerusform>%n Verbindungen geschlossen: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Serving races at %1ROOM (any name makes a room). Ctrl+C stops.</source>
        <translation>Rennen laufen unter %1RAUM (jeder Name ergibt einen Raum). Strg+C beendet.</translation>
    </message>
    <message>
        <source>Run a server for maze races.</source>
        <translation>Betreibt einen Server für Labyrinthrennen.</translation>
    </message>
    <message>
        <source>127.0.0.1:%1 by default. Port 0 takes a free one.</source>
        <translation>Standard: 127.0.0.1:%1. Port 0 nimmt einen freien.</translation>
    </message>
    <message>
        <source>The most rooms at once; %1 by default.</source>
        <translation>Höchstzahl gleichzeitiger Räume; Standard: %1.</translation>
    </message>
    <message>
        <source>The most connections from another computer; %1 by default.</source>
        <translation>Höchstzahl der Verbindungen von einem anderen Computer; Standard: %1.</translation>
    </message>
    <message>
        <source>%1: unwinnable. %2</source>
        <translation>%1: unlösbar. %2</translation>
    </message>
    <message>
        <source>%1: unknown. The search ended without an answer; try more --seconds.</source>
        <translation>%1: unbekannt. Die Suche endete ohne Antwort; versuch es mit mehr --seconds.</translation>
    </message>
    <message>
        <source>%1: winnable, best possible score %2 (%3)</source>
        <translation>%1: lösbar, bestmögliche Punktzahl %2 (%3)</translation>
    </message>
    <message>
        <source>%1: winnable, best score found %2 (%3)</source>
        <translation>%1: lösbar, beste gefundene Punktzahl %2 (%3)</translation>
    </message>
    <message>
        <source>above 0 and at most %1</source>
        <translation>größer als 0 und höchstens %1</translation>
    </message>
    <message>
        <source>Say whether each level can be won, with the best run found.</source>
        <translation>Sagt, ob jedes Level lösbar ist, mit dem besten gefundenen Lauf.</translation>
    </message>
    <message>
        <source>Search each level for at most N seconds; 10 by default.</source>
        <translation>Sucht je Level höchstens N Sekunden; Standard: 10.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>%1: valid</source>
        <translation>%1: gültig</translation>
    </message>
    <message>
        <source>%1: not valid</source>
        <translation>%1: ungültig</translation>
    </message>
    <message>
        <source>List the problems of each level.</source>
        <translation>Listet die Probleme jedes Levels auf.</translation>
    </message>
    <message>
        <source>an IP address and a port, such as 0.0.0.0:47815</source>
        <translation>eine IP-Adresse mit Port, etwa 0.0.0.0:47815</translation>
    </message>
    <message>
        <source>Standard output cannot be written: %1</source>
        <translation>Die Standardausgabe lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>“%1” takes only --size and --seed.</source>
        <translation>„%1“ nimmt nur --size und --seed.</translation>
    </message>
    <message>
        <source>A daily level follows from the date alone, so it takes only --date.</source>
        <translation>Ein Tageslevel folgt allein aus dem Datum und nimmt daher nur --date.</translation>
    </message>
    <message>
        <source>Only a daily level takes --date.</source>
        <translation>Nur ein Tageslevel nimmt --date.</translation>
    </message>
    <message>
        <source>The day of a daily level. Today in UTC by default.</source>
        <translation>Der Tag eines Tageslevels. Ohne Angabe heute in UTC.</translation>
    </message>
    <message>
        <source>--tile: “%1” is not a tile. The nearest name is “%2”.</source>
        <translation>--tile: „%1“ ist keine Kachel. Der ähnlichste Name ist „%2“.</translation>
    </message>
    <message>
        <source>Say what each character stands for with %1, where TILE is one of %2.</source>
        <translation>Gib mit %1 an, wofür jedes Zeichen steht. TILE ist eines von: %2.</translation>
    </message>
    <message>
        <source>What a character of a plan or a spreadsheet stands for, as in &apos;&amp;=wall&apos;. May be repeated.</source>
        <translation>Wofür ein Zeichen eines Plans oder einer Tabelle steht, etwa &apos;&amp;=wall&apos;. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>--tile must be one character, “=” and a tile&apos;s name, as in &apos;&amp;=wall&apos;, not “%1”.</source>
        <translation>--tile braucht ein Zeichen, „=“ und den Namen einer Kachel, etwa &apos;&amp;=wall&apos;, nicht „%1“.</translation>
    </message>
    <message>
        <source>--tile gives “%1” two meanings: %2 and %3.</source>
        <translation>--tile gibt „%1“ zwei Bedeutungen: %2 und %3.</translation>
    </message>
    <message>
        <source>The other levels can be taken out with convert --index.</source>
        <translation>Die anderen Level lassen sich mit convert --index herausholen.</translation>
    </message>
    <message>
        <source>The solutions beside the levels were left out.</source>
        <translation>Die Lösungen neben den Leveln wurden ausgelassen.</translation>
    </message>
    <message>
        <source>What the level must need, with commas between: %1. By default the seed chooses.</source>
        <translation>Was das Level brauchen soll, durch Kommas getrennt: %1. Ohne Angabe wählt der Seed.</translation>
    </message>
    <message>
        <source>Only “%1” takes --mechanics.</source>
        <translation>Nur „%1“ nimmt --mechanics.</translation>
    </message>
    <message>
        <source>%1 That level was left out.</source>
        <translation>%1 Dieses Level wurde ausgelassen.</translation>
    </message>
    <message>
        <source>None of its solutions is for this level.</source>
        <translation>Keine der Lösungen darin gehört zu diesem Level.</translation>
    </message>
    <message>
        <source>There are several levels. Pick one with --index.</source>
        <translation>Es gibt mehrere Level. Wähle eines mit --index.</translation>
    </message>
    <message>
        <source>Also give each run as %1.</source>
        <translation>Jeden Lauf auch als %1 ausgeben.</translation>
    </message>
    <message>
        <source>%1: winnable in %2, and no fewer</source>
        <translation>%1: lösbar, kürzester Sieg: %2</translation>
    </message>
    <message>
        <source>%1: winnable in %2, not proved the fewest</source>
        <translation>%1: lösbar, kürzester gefundener Sieg: %2</translation>
    </message>
    <message>
        <source>To repair it:</source>
        <translation>So reparierst du es:</translation>
    </message>
    <message>
        <source>To close the shortcut:</source>
        <translation>So schließt du die Abkürzung:</translation>
    </message>
    <message numerus="yes">
        <source>No part is played by %n piece(s)</source>
        <translation>
            <numerusform>%n Teil spielt keine Rolle</numerusform>
            <numerusform>%n Teile spielen keine Rolle</numerusform>
        </translation>
    </message>
    <message>
        <source>To make it harder:</source>
        <translation>So wird es schwerer:</translation>
    </message>
    <message>
        <source>To make it easier:</source>
        <translation>So wird es leichter:</translation>
    </message>
    <message numerus="yes">
        <source>From %n place(s) it can no longer be won</source>
        <translation>
            <numerusform>Von %n Stelle aus ist es nicht mehr lösbar</numerusform>
            <numerusform>Von %n Stellen aus ist es nicht mehr lösbar</numerusform>
        </translation>
    </message>
    <message>
        <source>The search was cut short, so there may be more to say.</source>
        <translation>Die Suche wurde abgebrochen, also fehlt vielleicht etwas.</translation>
    </message>
    <message>
        <source>Say how to repair each level, or how to make it better.</source>
        <translation>Sagt, wie sich jedes Level reparieren oder verbessern lässt.</translation>
    </message>
    <message>
        <source>The pack’s author, texts and theme were left out.</source>
        <translation>Autor, Texte und Design des Pakets wurden weggelassen.</translation>
    </message>
    <message>
        <source>Won at tick %1</source>
        <translation>Bei Tick %1 gewonnen</translation>
    </message>
    <message>
        <source>Still playing at tick %1</source>
        <translation>Bei Tick %1 noch im Spiel</translation>
    </message>
    <message>
        <source>--server and --key go together.</source>
        <translation>--server und --key gehören zusammen.</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be made.</source>
        <translation>Der Ordner „%1“ lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>“%1” is another page, which would be lost. Choose another folder, or move that page.</source>
        <translation>„%1“ ist eine andere Seite, die verloren ginge. Wähle einen anderen Ordner oder verschiebe die Seite.</translation>
    </message>
    <message>
        <source>Write a player for any web host, which plays levels from links.</source>
        <translation>Schreibt einen Player für jeden Webserver, der Level aus Links spielt.</translation>
    </message>
    <message>
        <source>A community server whose public levels it also offers.</source>
        <translation>Ein Community-Server, dessen öffentliche Level er auch anbietet.</translation>
    </message>
    <message>
        <source>That server&apos;s publishable key.</source>
        <translation>Der öffentliche Schlüssel dieses Servers.</translation>
    </message>
    <message>
        <source>The club “%1” goes on where it stopped; --new begins another.</source>
        <translation>Der Club „%1“ geht weiter, wo er aufgehört hat; --new beginnt einen neuen.</translation>
    </message>
    <message>
        <source>The club “%1” is open.</source>
        <translation>Der Club „%1“ ist geöffnet.</translation>
    </message>
    <message>
        <source>Anyone on the network who has the code %1 can join.</source>
        <translation>Alle im Netzwerk, die den Code %1 haben, können beitreten.</translation>
    </message>
    <message>
        <source>Only this computer can join. For the network, add --listen 0.0.0.0:%1.</source>
        <translation>Nur dieser Computer kann beitreten. Ergänze für das Netzwerk --listen 0.0.0.0:%1.</translation>
    </message>
    <message>
        <source>Type “help” for the host’s commands. Ctrl+C stops.</source>
        <translation>Gib „help“ ein, um die Befehle des Gastgebers zu sehen. Strg+C beendet.</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Erledigt.</translation>
    </message>
    <message>
        <source>Host a club, which guests join in their browsers.</source>
        <translation>Einen Club eröffnen, dem Gäste im Browser beitreten.</translation>
    </message>
    <message>
        <source>Begin a new club, rather than resume the last one of this pack.</source>
        <translation>Einen neuen Club beginnen, statt den letzten dieses Pakets fortzusetzen.</translation>
    </message>
    <message>
        <source>Add a level that was handed in to the pack.</source>
        <translation>Ein abgegebenes Level ins Paket aufnehmen.</translation>
    </message>
    <message>
        <source>Keep it out of the pack.</source>
        <translation>Es nicht ins Paket aufnehmen.</translation>
    </message>
    <message>
        <source>Stop the round’s clock.</source>
        <translation>Die Uhr der Runde anhalten.</translation>
    </message>
    <message>
        <source>Take the round off the guests’ screens.</source>
        <translation>Die Runde von den Bildschirmen der Gäste nehmen.</translation>
    </message>
    <message>
        <source>Start a timed round on the level with that number.</source>
        <translation>Eine Runde auf Zeit im Level mit dieser Nummer starten.</translation>
    </message>
    <message>
        <source>Invite the guests to a maze race.</source>
        <translation>Die Gäste zu einem Labyrinthrennen einladen.</translation>
    </message>
    <message>
        <source>Start it.</source>
        <translation>Es starten.</translation>
    </message>
    <message>
        <source>Send the racers back to the lobby.</source>
        <translation>Alle im Rennen zurück in die Lobby schicken.</translation>
    </message>
    <message>
        <source>End the race.</source>
        <translation>Das Rennen beenden.</translation>
    </message>
    <message>
        <source>Let nobody new join.</source>
        <translation>Niemanden mehr beitreten lassen.</translation>
    </message>
    <message>
        <source>Let new guests join again.</source>
        <translation>Wieder neue Gäste beitreten lassen.</translation>
    </message>
    <message>
        <source>Rename the guest with that number.</source>
        <translation>Den Gast mit dieser Nummer umbenennen.</translation>
    </message>
    <message>
        <source>Send a guest away, and take them off the boards.</source>
        <translation>Einen Gast wegschicken und aus den Ranglisten nehmen.</translation>
    </message>
    <message>
        <source>Erase a guest’s nickname, runs and levels for good.</source>
        <translation>Spitznamen, Läufe und Level eines Gastes endgültig löschen.</translation>
    </message>
    <message>
        <source>Save the results.</source>
        <translation>Die Ergebnisse speichern.</translation>
    </message>
    <message>
        <source>Show the levels, the guests and what was handed in.</source>
        <translation>Die Level, die Gäste und das Abgegebene zeigen.</translation>
    </message>
    <message>
        <source>Stop hosting. The same pack resumes the club.</source>
        <translation>Den Club beenden. Dasselbe Paket setzt ihn fort.</translation>
    </message>
    <message>
        <source>“%1” is not a command. Type “help”.</source>
        <translation>„%1“ ist kein Befehl. Gib „help“ ein.</translation>
    </message>
    <message>
        <source>Type it like this: %1</source>
        <translation>Gib es so ein: %1</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>away</source>
        <translation>abwesend</translation>
    </message>
    <message>
        <source>here</source>
        <translation>hier</translation>
    </message>
    <message>
        <source>stuck on “%1”</source>
        <translation>hängt bei „%1“ fest</translation>
    </message>
    <message>
        <source>playing “%1”</source>
        <translation>spielt „%1“</translation>
    </message>
    <message>
        <source>%1 has handed in “%2”. Type “accept %3” or “decline %3”.</source>
        <translation>%1 hat „%2“ abgegeben. Gib „accept %3“ oder „decline %3“ ein.</translation>
    </message>
    <message>
        <source>The room is locked.</source>
        <translation>Der Raum ist gesperrt.</translation>
    </message>
    <message>
        <source>Levels:</source>
        <translation>Level:</translation>
    </message>
    <message>
        <source>won %1 of %2</source>
        <translation>%1 von %2 gewonnen</translation>
    </message>
    <message>
        <source>Nobody has joined yet.</source>
        <translation>Noch niemand ist beigetreten.</translation>
    </message>
    <message>
        <source>Guests:</source>
        <translation>Gäste:</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Round, %1 s left: %2</source>
        <translation>Runde, noch %1 s: %2</translation>
    </message>
    <message numerus="yes">
        <source>Race with %n player(s): %1</source>
        <translation>
            <numerusform>Rennen mit %n Person: %1</numerusform>
            <numerusform>Rennen mit %n Personen: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has joined as guest %2.</source>
        <translation>%1 ist als Gast %2 beigetreten.</translation>
    </message>
    <message>
        <source>Full rooms need %1 open files, which is more than “ulimit -n” allows.</source>
        <translation>Volle Räume brauchen %1 offene Dateien, mehr als „ulimit -n“ erlaubt.</translation>
    </message>
    <message>
        <source>--origin must be an address such as https://example.org, not “%1”.</source>
        <translation>--origin muss eine Adresse wie https://example.org sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>To race in a browser, open %1</source>
        <translation>Für ein Rennen im Browser öffne %1</translation>
    </message>
    <message>
        <source>Let browsers join only from this site and from the server&apos;s own page. It may be repeated.</source>
        <translation>Lässt Browser nur von dieser Website und von der eigenen Seite des Servers beitreten. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Send the runner with that number out of the race.</source>
        <translation>Die Person mit dieser Nummer aus dem Rennen nehmen.</translation>
    </message>
    <message>
        <source>Give a guest who has joined twice their place back.</source>
        <translation>Einem Gast, der zweimal beigetreten ist, seinen Platz zurückgeben.</translation>
    </message>
    <message>
        <source>If that is %1 again, type “merge %2 %3”.</source>
        <translation>Falls das wieder %1 ist, gib „merge %2 %3“ ein.</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>This game has no daily level.</source>
        <translation>Dieses Spiel hat kein Tageslevel.</translation>
    </message>
    <message>
        <source>The daily level needs a valid date.</source>
        <translation>Das Tageslevel braucht ein gültiges Datum.</translation>
    </message>
    <message>
        <source>Making the daily level was cancelled.</source>
        <translation>Das Erzeugen des Tageslevels wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>Cannot write “%1”: %2</source>
        <translation>„%1“ lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>“%1” is not a backup of a LevelCrafter library.</source>
        <translation>„%1“ ist keine Sicherung einer LevelCrafter-Bibliothek.</translation>
    </message>
    <message>
        <source>Cannot move “%1”: %2</source>
        <translation>„%1“ lässt sich nicht verschieben: %2</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2. The old library is now “%3”.</source>
        <translation>„%1“ lässt sich nicht schreiben: %2. Die alte Bibliothek ist jetzt „%3“.</translation>
    </message>
    <message>
        <source>The library cannot read this level. %1</source>
        <translation>Die Bibliothek kann dieses Level nicht lesen. %1</translation>
    </message>
    <message>
        <source>The library cannot read this replay. %1</source>
        <translation>Die Bibliothek kann dieses Replay nicht lesen. %1</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message numerus="yes">
        <source>This name can have at most %n character(s).</source>
        <translation>
            <numerusform>Dieser Name darf höchstens %n Zeichen haben.</numerusform>
            <numerusform>Dieser Name darf höchstens %n Zeichen haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The library needs Qt’s SQLite driver, which is not installed.</source>
        <translation>Die Bibliothek braucht den SQLite-Treiber von Qt, der nicht installiert ist.</translation>
    </message>
    <message>
        <source>The library “%1” is damaged, and has been left as it is.</source>
        <translation>Die Bibliothek „%1“ ist beschädigt und wurde nicht angerührt.</translation>
    </message>
    <message>
        <source>The library “%1” was moved or replaced. Start LevelCrafter again.</source>
        <translation>Die Bibliothek „%1“ wurde verschoben oder ersetzt. Starte LevelCrafter neu.</translation>
    </message>
    <message>
        <source>The library “%1” is read-only, so nothing can be saved in it.</source>
        <translation>Die Bibliothek „%1“ ist schreibgeschützt, daher lässt sich nichts darin speichern.</translation>
    </message>
    <message>
        <source>The disk is full. The library “%1” is as it was.</source>
        <translation>Der Datenträger ist voll. Die Bibliothek „%1“ ist unverändert.</translation>
    </message>
    <message>
        <source>The disk may be full or failing: the library “%1” could not be read or written.</source>
        <translation>Der Datenträger ist vielleicht voll oder defekt: Die Bibliothek „%1“ ließ sich nicht lesen oder schreiben.</translation>
    </message>
    <message>
        <source>The library “%1” cannot be opened. Check that you may write to its folder.</source>
        <translation>Die Bibliothek „%1“ lässt sich nicht öffnen. Prüfe, ob du in ihren Ordner schreiben darfst.</translation>
    </message>
    <message>
        <source>The library “%1” reported an error: %2</source>
        <translation>Die Bibliothek „%1“ meldet einen Fehler: %2</translation>
    </message>
    <message>
        <source>The library is not open.</source>
        <translation>Die Bibliothek ist nicht geöffnet.</translation>
    </message>
    <message>
        <source>“%1” is not a LevelCrafter library, and has been left as it is.</source>
        <translation>„%1“ ist keine LevelCrafter-Bibliothek und wurde nicht angerührt.</translation>
    </message>
    <message>
        <source>The library “%1” is from a newer version of LevelCrafter, and has been left as it is. Update LevelCrafter to use it.</source>
        <translation>Die Bibliothek „%1“ stammt aus einer neueren Version von LevelCrafter und wurde nicht angerührt. Aktualisiere LevelCrafter, um sie zu nutzen.</translation>
    </message>
    <message>
        <source>The library “%1” is locked by another program. Close that program.</source>
        <translation>Die Bibliothek „%1“ ist von einem anderen Programm gesperrt. Schließe dieses Programm.</translation>
    </message>
</context>
<context>
    <name>Difficulty</name>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Frei</translation>
    </message>
</context>
<context>
    <name>Dungeon</name>
    <message>
        <source>There is no start. Place one.</source>
        <translation>Es gibt keinen Start. Setze einen.</translation>
    </message>
    <message>
        <source>There are %1 starts. Keep one.</source>
        <translation>Es gibt %1 Starts. Behalte einen.</translation>
    </message>
    <message>
        <source>There is no boss. Place the dragon.</source>
        <translation>Es gibt keinen Boss. Setze den Drachen.</translation>
    </message>
    <message>
        <source>There are %1 bosses. Keep one.</source>
        <translation>Es gibt %1 Bosse. Behalte einen.</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>Dungeon</translation>
    </message>
    <message>
        <source>“seed” must be a whole number from 0 to %1.</source>
        <translation>„seed“ muss eine ganze Zahl von 0 bis %1 sein.</translation>
    </message>
    <message>
        <source>Dice seed</source>
        <translation>Würfel-Seed</translation>
    </message>
    <message>
        <source>Decides every roll. Everyone who plays this dungeon gets the same dice.</source>
        <translation>Bestimmt jeden Wurf. Alle, die diesen Dungeon spielen, haben dieselben Würfel.</translation>
    </message>
    <message>
        <source>Random dungeon</source>
        <translation>Zufälliger Dungeon</translation>
    </message>
    <message>
        <source>Branching rooms, monsters, items and a boss, proved winnable.</source>
        <translation>Verzweigte Räume, Monster, Gegenstände und ein Boss, nachweislich lösbar.</translation>
    </message>
    <message>
        <source>The dungeon has no generator “%1”.</source>
        <translation>Der Dungeon hat keinen Generator „%1“.</translation>
    </message>
    <message>
        <source>%1, %2, level %3, %4 health</source>
        <translation>%1, %2, Stufe %3, %4 Leben</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kill(s)</source>
        <translation>
            <numerusform>%n Gegner besiegt</numerusform>
            <numerusform>%n Gegner besiegt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1×%2 is too small for a dungeon. Each side must be from %3 to %4.</source>
        <translation>%1×%2 ist zu klein für einen Dungeon. Jede Seite muss %3 bis %4 messen.</translation>
    </message>
    <message>
        <source>%1×%2 is too large for a dungeon. Each side must be from %3 to %4.</source>
        <translation>%1×%2 ist zu groß für einen Dungeon. Jede Seite muss %3 bis %4 messen.</translation>
    </message>
    <message>
        <source>Generating was cancelled.</source>
        <translation>Das Erzeugen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>This seed gave no dungeon at this size. Try another seed, or a squarer board.</source>
        <translation>Dieser Seed ergab in dieser Größe keinen Dungeon. Versuch einen anderen Seed oder ein quadratischeres Spielfeld.</translation>
    </message>
    <message>
        <source>A monster of level %1: %2 health, hits for %3–%4, gives %5 experience.</source>
        <translation>Ein Monster der Stufe %1: %2 Leben, %3–%4 Schaden, gibt %5 Erfahrung.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Open ground.</source>
        <translation>Freier Boden.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Stops the hero.</source>
        <translation>Hält den Helden auf.</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Marks a way between rooms. The hero walks through.</source>
        <translation>Markiert einen Weg zwischen Räumen. Der Held geht hindurch.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Where the hero begins. Placing it moves the old one.</source>
        <translation>Hier beginnt der Held. Neu setzen verschiebt den alten Start.</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Schleim</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Skelett</translation>
    </message>
    <message>
        <source>Ogre</source>
        <translation>Oger</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Drache</translation>
    </message>
    <message>
        <source>The boss: %1 health, hits for %2–%3. Beating it wins. Placing it moves the old one.</source>
        <translation>Der Boss: %1 Leben, %2–%3 Schaden. Wer ihn besiegt, gewinnt. Neu setzen verschiebt den alten.</translation>
    </message>
    <message>
        <source>Potion</source>
        <translation>Trank</translation>
    </message>
    <message>
        <source>Heals up to %1. A hero who is not hurt leaves it lying.</source>
        <translation>Heilt bis zu %1. Ein unverletzter Held lässt ihn liegen.</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Always better than the one in hand.</source>
        <translation>Immer besser als die in der Hand.</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>Each piece takes 1 off every blow, down to 1.</source>
        <translation>Jedes Teil schwächt jeden Treffer um 1, bis hinunter auf 1.</translation>
    </message>
    <message>
        <source>Rusty knife</source>
        <translation>Rostmesser</translation>
    </message>
    <message>
        <source>Short sword</source>
        <translation>Kurzschwert</translation>
    </message>
    <message>
        <source>Spiked mace</source>
        <translation>Morgenstern</translation>
    </message>
    <message>
        <source>War axe</source>
        <translation>Streitaxt</translation>
    </message>
    <message>
        <source>Frost blade</source>
        <translation>Frostklinge</translation>
    </message>
    <message>
        <source>Sunbrand</source>
        <translation>Sonnenklinge</translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <comment>a weapon, and how far it is improved</comment>
        <translation>%1 +%2</translation>
    </message>
    <message>
        <source>Input %1 is at turn %2, but a dungeon takes one input a turn, from 1.</source>
        <translation>Eingabe %1 liegt bei Zug %2, aber ein Dungeon nimmt je Zug eine Eingabe, ab 1.</translation>
    </message>
    <message>
        <source>Input %1 must be U, D, L or R, with no cell.</source>
        <translation>Eingabe %1 muss U, D, L oder R sein, ohne Feld.</translation>
    </message>
    <message>
        <source>A careful bot wins %1 of %2 runs, each with different dice.</source>
        <translation>Ein vorsichtiger Bot gewinnt %1 von %2 Läufen, jeden mit anderen Würfeln.</translation>
    </message>
    <message numerus="yes">
        <source>Its runs last about %n turn(s).</source>
        <translation>
            <numerusform>Seine Läufe dauern etwa %n Zug.</numerusform>
            <numerusform>Seine Läufe dauern etwa %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Heading straight for the boss wins %1 of %2.</source>
        <translation>Der direkte Weg zum Boss gewinnt %1 von %2.</translation>
    </message>
    <message>
        <source>Walls cut the boss off from the start.</source>
        <translation>Wände trennen den Boss vom Start.</translation>
    </message>
    <message>
        <source>Every order of fights and potions ends in death. Add weapons, armour or potions, or try another seed.</source>
        <translation>Jede Reihenfolge von Kämpfen und Tränken endet tödlich. Füge Waffen, Rüstung oder Tränke hinzu oder versuch einen anderen Seed.</translation>
    </message>
    <message>
        <source>Heading straight for the boss wins.</source>
        <translation>Der direkte Weg zum Boss gewinnt.</translation>
    </message>
    <message>
        <source>Par takes more than %L1 turns, which is too long to publish.</source>
        <translation>Par braucht mehr als %L1 Züge, zu viele zum Veröffentlichen.</translation>
    </message>
    <message>
        <source>Find and beat the dragon</source>
        <translation>Finde und besiege den Drachen</translation>
    </message>
    <message>
        <source>Move with the arrows or %1 %2 %3 %4, or click where to go. %5 explores until something turns up.</source>
        <translation>Geh mit den Pfeiltasten oder %1 %2 %3 %4, oder klicke auf dein Ziel. %5 erkundet, bis etwas auftaucht.</translation>
    </message>
    <message>
        <source>Pick your fights</source>
        <translation>Wähle deine Kämpfe</translation>
    </message>
    <message>
        <source>Walk into an enemy to strike; it strikes back if it lives. Point at one, or press %1, to see the odds.</source>
        <translation>Lauf in einen Gegner, um zuzuschlagen; überlebt er, schlägt er zurück. Zeige auf einen oder drücke %1, um deine Chancen zu sehen.</translation>
    </message>
    <message>
        <source>Arm yourself first</source>
        <translation>Rüste dich zuerst aus</translation>
    </message>
    <message>
        <source>Weapons and armour make every later fight cheaper. Enemies wait for you, and never heal.</source>
        <translation>Waffen und Rüstung machen jeden späteren Kampf leichter. Gegner warten auf dich und heilen nie.</translation>
    </message>
    <message>
        <source>Time your levels</source>
        <translation>Steig im richtigen Moment auf</translation>
    </message>
    <message>
        <source>A new level restores all your health. Wound a big enemy, then beat a small one to rise.</source>
        <translation>Eine neue Stufe füllt dein Leben ganz auf. Verwunde einen großen Gegner und besiege dann einen kleinen, um aufzusteigen.</translation>
    </message>
    <message>
        <source>Save the potions</source>
        <translation>Spar dir die Tränke auf</translation>
    </message>
    <message>
        <source>One heals up to %1 when you step on it hurt. There are few, and the map remembers them.</source>
        <translation>Einer heilt bis zu %1, wenn du verletzt darauf trittst. Es gibt nur wenige, und die Karte merkt sie sich.</translation>
    </message>
    <message>
        <source>Go for gold</source>
        <translation>Hol dir Gold</translation>
    </message>
    <message>
        <source>Win in few turns with health to spare. Every generated dungeon is proved winnable.</source>
        <translation>Gewinne in wenigen Zügen und mit viel Leben. Jeder erzeugte Dungeon ist nachweislich lösbar.</translation>
    </message>
    <message>
        <source>Daily dungeon</source>
        <translation>Tagesdungeon</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Start and goals</source>
        <translation>Start und Ziele</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Gegenstände</translation>
    </message>
    <message>
        <source>Health %1/%2 · Armour %3</source>
        <translation>Leben %1/%2 · Rüstung %3</translation>
    </message>
    <message>
        <source>Health %1/%2</source>
        <translation>Leben %1/%2</translation>
    </message>
    <message>
        <source>The highest level</source>
        <translation>Die höchste Stufe</translation>
    </message>
    <message>
        <source>%1 experience to level %2</source>
        <translation>%1 Erfahrung bis Stufe %2</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <translation>Stufe %1!</translation>
    </message>
    <message>
        <source>%1, the boss</source>
        <translation>%1, der Boss</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, Stufe %2</translation>
    </message>
    <message>
        <source>Health %1/%2. Hits you for %3.</source>
        <translation>Leben %1/%2. Schaden an dir: %3.</translation>
    </message>
    <message>
        <source>You hit for %1. Strikes needed: %2.</source>
        <translation>Dein Schaden: %1. Nötige Hiebe: %2.</translation>
    </message>
    <message>
        <source>%1% to win, for about %2 health.</source>
        <translation>%1&#xa0;% Siegchance, kostet etwa %2 Leben.</translation>
    </message>
    <message>
        <source>Beating it gives a level and full health.</source>
        <translation>Der Sieg bringt eine Stufe und volles Leben.</translation>
    </message>
    <message>
        <source>Gives %1 experience.</source>
        <translation>Gibt %1 Erfahrung.</translation>
    </message>
    <message>
        <source>%1: %2 health, hits for %3. %4</source>
        <translation>%1: %2 Leben, %3 Schaden. %4</translation>
    </message>
    <message>
        <source>Its next blow could kill you!</source>
        <translation>Der nächste Hieb könnte dich töten!</translation>
    </message>
    <message>
        <source>Hits for %1, not %2.</source>
        <translation>Macht %1 Schaden statt %2.</translation>
    </message>
    <message>
        <source>Would heal you by %1 of its %2.</source>
        <translation>Würde dich um %1 von %2 heilen.</translation>
    </message>
    <message>
        <source>Heals %1. It stays here until you are hurt.</source>
        <translation>Heilt %1. Bleibt liegen, bis du verletzt bist.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an item, and what it does</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The dragon falls. The dungeon is yours!</source>
        <translation>Der Drache fällt. Der Dungeon gehört dir!</translation>
    </message>
    <message>
        <source>%1 beaten: +%2 experience.</source>
        <translation>%1 besiegt: +%2 Erfahrung.</translation>
    </message>
    <message>
        <source>You hit for %1. %2 hits back for %3.</source>
        <translation>Du triffst mit %1. %2 schlägt mit %3 zurück.</translation>
    </message>
    <message>
        <source>Level %1! Your health is restored.</source>
        <translation>Stufe %1! Dein Leben ist wieder voll.</translation>
    </message>
    <message>
        <source>The potion heals you by %1.</source>
        <translation>Der Trank heilt dich um %1.</translation>
    </message>
    <message>
        <source>%1: you now hit for %2.</source>
        <translation>%1: Du machst jetzt %2 Schaden.</translation>
    </message>
    <message>
        <source>Armour: every blow now hurts %1 less.</source>
        <translation>Rüstung: Jeder Treffer schadet jetzt um %1 weniger.</translation>
    </message>
    <message>
        <source>You have found the dragon’s lair.</source>
        <translation>Du hast den Hort des Drachen gefunden.</translation>
    </message>
    <message>
        <source>A slime swallowed you with a hit of %1.</source>
        <translation>Ein Schleim hat dich verschlungen (%1 Schaden).</translation>
    </message>
    <message>
        <source>A skeleton cut you down with a hit of %1.</source>
        <translation>Ein Skelett hat dich niedergestreckt (%1 Schaden).</translation>
    </message>
    <message>
        <source>An ogre crushed you with a hit of %1.</source>
        <translation>Ein Oger hat dich zermalmt (%1 Schaden).</translation>
    </message>
    <message>
        <source>The dragon burnt you with a hit of %1.</source>
        <translation>Der Drache hat dich verbrannt (%1 Schaden).</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>The dragon beaten</source>
        <translation>Drache besiegt</translation>
    </message>
    <message>
        <source>%1 health to spare</source>
        <translation>%1 Leben übrig</translation>
    </message>
    <message>
        <source>The least for a win</source>
        <translation>Das Minimum für einen Sieg</translation>
    </message>
    <message>
        <source>Put the start here</source>
        <translation>Setze den Start hierher</translation>
    </message>
    <message>
        <source>Keep only the first start</source>
        <translation>Behalte nur den ersten Start</translation>
    </message>
    <message>
        <source>Keep only the first dragon</source>
        <translation>Behalte nur den ersten Drachen</translation>
    </message>
    <message>
        <source>Put the dragon here</source>
        <translation>Setze den Drachen hierher</translation>
    </message>
    <message>
        <source>Add a weapon here</source>
        <translation>Lege hier eine Waffe hin</translation>
    </message>
    <message>
        <source>Add armour here</source>
        <translation>Lege hier eine Rüstung hin</translation>
    </message>
    <message>
        <source>Add a potion here</source>
        <translation>Lege hier einen Trank hin</translation>
    </message>
    <message>
        <source>Add a key here</source>
        <translation>Lege hier einen Schlüssel hin</translation>
    </message>
    <message>
        <source>Unlock this door</source>
        <translation>Schließe diese Tür auf</translation>
    </message>
    <message>
        <source>Add a switch here</source>
        <translation>Setze hier einen Schalter</translation>
    </message>
    <message>
        <source>Remove this block</source>
        <translation>Entferne diesen Block</translation>
    </message>
    <message>
        <source>Remove this trap</source>
        <translation>Entferne diese Falle</translation>
    </message>
    <message>
        <source>Remove this portal</source>
        <translation>Entferne dieses Portal</translation>
    </message>
    <message>
        <source>Remove this switch</source>
        <translation>Entferne diesen Schalter</translation>
    </message>
    <message>
        <source>Put a weaker monster here</source>
        <translation>Setze hier ein schwächeres Monster</translation>
    </message>
    <message>
        <source>Remove this monster</source>
        <translation>Entferne dieses Monster</translation>
    </message>
    <message>
        <source>Add a monster here, for its experience</source>
        <translation>Setze hier ein Monster, der Erfahrung wegen</translation>
    </message>
    <message>
        <source>Open the wall here</source>
        <translation>Öffne hier die Wand</translation>
    </message>
    <message>
        <source>Lock this passage, and put its key far off</source>
        <translation>Verschließe diesen Gang und lege den Schlüssel weit weg</translation>
    </message>
    <message>
        <source>Put a stronger monster here</source>
        <translation>Setze hier ein stärkeres Monster</translation>
    </message>
    <message>
        <source>Guard this passage</source>
        <translation>Lass diesen Gang bewachen</translation>
    </message>
    <message>
        <source>Remove this potion</source>
        <translation>Entferne diesen Trank</translation>
    </message>
    <message>
        <source>Hide a trap here</source>
        <translation>Verstecke hier eine Falle</translation>
    </message>
    <message>
        <source>Remove this armour</source>
        <translation>Entferne diese Rüstung</translation>
    </message>
    <message>
        <source>Remove this weapon</source>
        <translation>Entferne diese Waffe</translation>
    </message>
    <message>
        <source>Add a wall here</source>
        <translation>Setze hier eine Wand</translation>
    </message>
    <message numerus="yes">
        <source>Add %n item(s) near the start</source>
        <translation>
            <numerusform>Lege %n Gegenstand nahe dem Start hin</numerusform>
            <numerusform>Lege %n Gegenstände nahe dem Start hin</numerusform>
        </translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>Gewölbe</translation>
    </message>
    <message>
        <source>A dungeon of locked doors, where each key lies behind the door before.</source>
        <translation>Ein Dungeon mit verschlossenen Türen, in dem jeder Schlüssel hinter der vorigen Tür liegt.</translation>
    </message>
    <message>
        <source>The Undercroft</source>
        <translation>Die Gruft</translation>
    </message>
    <message>
        <source>There is no red key, so no red door will open.</source>
        <translation>Es gibt keinen roten Schlüssel, also öffnet sich keine rote Tür.</translation>
    </message>
    <message>
        <source>There is no blue key, so no blue door will open.</source>
        <translation>Es gibt keinen blauen Schlüssel, also öffnet sich keine blaue Tür.</translation>
    </message>
    <message>
        <source>There is no green key, so no green door will open.</source>
        <translation>Es gibt keinen grünen Schlüssel, also öffnet sich keine grüne Tür.</translation>
    </message>
    <message>
        <source>There is no switch, so no block will move.</source>
        <translation>Es gibt keinen Schalter, also bewegt sich kein Block.</translation>
    </message>
    <message>
        <source>The last portal has no partner, so it leads nowhere.</source>
        <translation>Das letzte Portal hat kein Gegenstück, also führt es nirgendwohin.</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>Schlüssel und Türen</translation>
    </message>
    <message>
        <source>Mechanisms</source>
        <translation>Mechanismen</translation>
    </message>
    <message>
        <source>Opens one door of its colour, and is used up.</source>
        <translation>Öffnet eine Tür seiner Farbe und wird dabei verbraucht.</translation>
    </message>
    <message>
        <source>Needs a key of its colour. Tiles that touch are one door.</source>
        <translation>Braucht einen Schlüssel ihrer Farbe. Kacheln, die sich berühren, sind eine Tür.</translation>
    </message>
    <message>
        <source>Red key</source>
        <translation>Roter Schlüssel</translation>
    </message>
    <message>
        <source>Blue key</source>
        <translation>Blauer Schlüssel</translation>
    </message>
    <message>
        <source>Green key</source>
        <translation>Grüner Schlüssel</translation>
    </message>
    <message>
        <source>Red door</source>
        <translation>Rote Tür</translation>
    </message>
    <message>
        <source>Blue door</source>
        <translation>Blaue Tür</translation>
    </message>
    <message>
        <source>Green door</source>
        <translation>Grüne Tür</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Changes the blocks over each time that the hero or a stalker steps on it.</source>
        <translation>Schaltet die Blöcke jedes Mal um, wenn der Held oder ein Schleicher darauf tritt.</translation>
    </message>
    <message>
        <source>Raised block</source>
        <translation>Hoher Block</translation>
    </message>
    <message>
        <source>Solid at first. A switch lowers it.</source>
        <translation>Anfangs fest. Ein Schalter senkt ihn.</translation>
    </message>
    <message>
        <source>Lowered block</source>
        <translation>Gesenkter Block</translation>
    </message>
    <message>
        <source>Open at first. A switch raises it, once nobody stands on it.</source>
        <translation>Anfangs offen. Ein Schalter hebt ihn, sobald niemand darauf steht.</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Falle</translation>
    </message>
    <message>
        <source>Hidden until the hero is next to it. Takes %1 health from whoever steps on it, every time.</source>
        <translation>Verborgen, bis der Held daneben steht. Nimmt jedem, der darauf tritt, jedes Mal %1 Leben.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Leads to its partner. In reading order, the first two are a pair, then the next two.</source>
        <translation>Führt zu seinem Gegenstück. In Lesereihenfolge bilden die ersten beiden ein Paar, dann die nächsten beiden.</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Truhe</translation>
    </message>
    <message>
        <source>Holds a weapon or armour, and heals up to %1 when it is opened.</source>
        <translation>Enthält eine Waffe oder eine Rüstung und heilt beim Öffnen bis zu %1.</translation>
    </message>
    <message>
        <source>Shrine</source>
        <translation>Schrein</translation>
    </message>
    <message>
        <source>Once, takes %1 health and adds %2 to every strike. It refuses a hero who would die of it.</source>
        <translation>Nimmt einmal %1 Leben und macht jeden Schlag um %2 stärker. Einen Helden, der daran stürbe, weist er ab.</translation>
    </message>
    <message>
        <source>Stalker</source>
        <translation>Schleicher</translation>
    </message>
    <message>
        <source>Wakes within %1 cells and follows: %2 health, hits for %3–%4, gives %5 experience.</source>
        <translation>Erwacht im Umkreis von %1 Feldern und folgt: %2 Leben, trifft mit %3–%4, gibt %5 Erfahrung.</translation>
    </message>
    <message>
        <source>The red door bars the way, and there is no red key.</source>
        <translation>Die rote Tür versperrt den Weg, und es gibt keinen roten Schlüssel.</translation>
    </message>
    <message>
        <source>The blue door bars the way, and there is no blue key.</source>
        <translation>Die blaue Tür versperrt den Weg, und es gibt keinen blauen Schlüssel.</translation>
    </message>
    <message>
        <source>The green door bars the way, and there is no green key.</source>
        <translation>Die grüne Tür versperrt den Weg, und es gibt keinen grünen Schlüssel.</translation>
    </message>
    <message>
        <source>The red door needs a key that lies behind it.</source>
        <translation>Die rote Tür braucht einen Schlüssel, der hinter ihr liegt.</translation>
    </message>
    <message>
        <source>The blue door needs a key that lies behind it.</source>
        <translation>Die blaue Tür braucht einen Schlüssel, der hinter ihr liegt.</translation>
    </message>
    <message>
        <source>The green door needs a key that lies behind it.</source>
        <translation>Die grüne Tür braucht einen Schlüssel, der hinter ihr liegt.</translation>
    </message>
    <message>
        <source>The red door needs a key that is out of reach.</source>
        <translation>Die rote Tür braucht einen Schlüssel, der nicht erreichbar ist.</translation>
    </message>
    <message>
        <source>The blue door needs a key that is out of reach.</source>
        <translation>Die blaue Tür braucht einen Schlüssel, der nicht erreichbar ist.</translation>
    </message>
    <message>
        <source>The green door needs a key that is out of reach.</source>
        <translation>Die grüne Tür braucht einen Schlüssel, der nicht erreichbar ist.</translation>
    </message>
    <message>
        <source>The traps on the way take at least %1 more health than the hero can spare.</source>
        <translation>Die Fallen auf dem Weg kosten mindestens %1 Leben mehr, als der Held entbehren kann.</translation>
    </message>
    <message>
        <source>This slime bars the way, and deals at least %1 more damage than the hero can take.</source>
        <translation>Dieser Schleim versperrt den Weg und macht mindestens %1 Schaden mehr, als der Held aushält.</translation>
    </message>
    <message>
        <source>This skeleton bars the way, and deals at least %1 more damage than the hero can take.</source>
        <translation>Dieses Skelett versperrt den Weg und macht mindestens %1 Schaden mehr, als der Held aushält.</translation>
    </message>
    <message>
        <source>This ogre bars the way, and deals at least %1 more damage than the hero can take.</source>
        <translation>Dieser Oger versperrt den Weg und macht mindestens %1 Schaden mehr, als der Held aushält.</translation>
    </message>
    <message>
        <source>The dragon deals at least %1 more damage than the hero can take, in any order of fights and potions.</source>
        <translation>Der Drache macht mindestens %1 Schaden mehr, als der Held aushält, bei jeder Reihenfolge von Kämpfen und Tränken.</translation>
    </message>
    <message>
        <source>This portal is in the way: it leads somewhere else, with no way on to the boss.</source>
        <translation>Dieses Portal ist im Weg: Es führt woandershin, und von dort geht es nicht zum Boss.</translation>
    </message>
    <message>
        <source>Blocks bar the way to the boss, however the switches are used.</source>
        <translation>Blöcke versperren den Weg zum Boss, wie man die Schalter auch benutzt.</translation>
    </message>
    <message>
        <source>A raised block bars the way, and no switch is in reach.</source>
        <translation>Ein hoher Block versperrt den Weg, und kein Schalter ist erreichbar.</translation>
    </message>
    <message>
        <source>The keys run out before the boss, whichever doors they open.</source>
        <translation>Die Schlüssel gehen vor dem Boss aus, welche Türen sie auch öffnen.</translation>
    </message>
    <message>
        <source>It follows you, and hits for %1 if you stop beside it.</source>
        <translation>Er folgt dir und macht %1 Schaden, wenn du neben ihm stehen bleibst.</translation>
    </message>
    <message>
        <source>Asleep. It wakes if you come within %1 cells.</source>
        <translation>Er schläft und erwacht, wenn du auf %1 Felder herankommst.</translation>
    </message>
    <message>
        <source>For %1 health, you hit for %2, not %3.</source>
        <translation>Für %1 Leben machst du %2 Schaden statt %3.</translation>
    </message>
    <message>
        <source>You would have %1 health left.</source>
        <translation>Dir blieben %1 Leben.</translation>
    </message>
    <message>
        <source>You have too little health to pay.</source>
        <translation>Du hast zu wenig Leben, um zu bezahlen.</translation>
    </message>
    <message>
        <source>A switch lowers it.</source>
        <translation>Ein Schalter senkt ihn.</translation>
    </message>
    <message>
        <source>A switch raises it.</source>
        <translation>Ein Schalter hebt ihn.</translation>
    </message>
    <message>
        <source>You have its key. Opening it uses the key up.</source>
        <translation>Du hast den Schlüssel. Das Öffnen verbraucht ihn.</translation>
    </message>
    <message>
        <source>You have no key for it.</source>
        <translation>Du hast keinen Schlüssel dafür.</translation>
    </message>
    <message>
        <source>Each step onto it changes the blocks over.</source>
        <translation>Jeder Schritt darauf schaltet die Blöcke um.</translation>
    </message>
    <message>
        <source>Takes %1 health from whoever steps on it.</source>
        <translation>Nimmt jedem, der darauf tritt, %1 Leben.</translation>
    </message>
    <message>
        <source>Leads to its partner, and that leads back.</source>
        <translation>Führt zu seinem Gegenstück, und das führt zurück.</translation>
    </message>
    <message>
        <source>Holds a weapon or armour.</source>
        <translation>Enthält eine Waffe oder Rüstung.</translation>
    </message>
    <message>
        <source>Move with the d-pad or the left stick. %1 explores until something turns up.</source>
        <translation>Beweg dich mit dem Steuerkreuz oder dem linken Stick. %1 erkundet, bis etwas auftaucht.</translation>
    </message>
    <message>
        <source>Walk into an enemy to strike; it strikes back if it lives. Press %1 to see the odds.</source>
        <translation>Lauf in einen Gegner, um zuzuschlagen; überlebt er, schlägt er zurück. Drück %1, um die Chancen zu sehen.</translation>
    </message>
    <message>
        <source>The chest heals you by %1.</source>
        <translation>Die Truhe heilt dich um %1.</translation>
    </message>
    <message>
        <source>%1 taken.</source>
        <translation>%1 aufgehoben.</translation>
    </message>
    <message>
        <source>%1 opened. The key is used up.</source>
        <translation>%1 geöffnet. Der Schlüssel ist verbraucht.</translation>
    </message>
    <message>
        <source>The blocks change over.</source>
        <translation>Die Blöcke schalten um.</translation>
    </message>
    <message>
        <source>The trap takes %1 health.</source>
        <translation>Die Falle nimmt dir %1 Leben.</translation>
    </message>
    <message>
        <source>The portal carries you off.</source>
        <translation>Das Portal trägt dich fort.</translation>
    </message>
    <message>
        <source>A stalker wakes!</source>
        <translation>Ein Schleicher erwacht!</translation>
    </message>
    <message>
        <source>A stalker goes through a portal.</source>
        <translation>Ein Schleicher geht durch ein Portal.</translation>
    </message>
    <message>
        <source>A stalker steps on a switch. The blocks change over.</source>
        <translation>Ein Schleicher tritt auf einen Schalter. Die Blöcke schalten um.</translation>
    </message>
    <message>
        <source>A trap takes %1 health from a stalker.</source>
        <translation>Eine Falle nimmt einem Schleicher %1 Leben.</translation>
    </message>
    <message>
        <source>A stalker hits you for %1.</source>
        <translation>Ein Schleicher macht dir %1 Schaden.</translation>
    </message>
    <message>
        <source>%1: you have no key for it.</source>
        <translation>%1: Du hast keinen Schlüssel dafür.</translation>
    </message>
    <message>
        <source>The shrine asks for %1 health, and you cannot spare it.</source>
        <translation>Der Schrein verlangt %1 Leben, und die kannst du nicht entbehren.</translation>
    </message>
    <message>
        <source>A stalker caught you with a hit of %1.</source>
        <translation>Ein Schleicher hat dich erwischt (%1 Schaden).</translation>
    </message>
    <message>
        <source>A trap took your last health.</source>
        <translation>Eine Falle hat dir das letzte Leben genommen.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“%1” cannot be read: %2</source>
        <translation>„%1“ lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>Writing “%1” was cancelled.</source>
        <translation>Das Schreiben von „%1“ wurde abgebrochen.</translation>
    </message>
    <message>
        <source>“%1” cannot be written: %2</source>
        <translation>„%1“ lässt sich nicht schreiben: %2</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Any game</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Any difficulty</source>
        <translation>Jede Schwierigkeit</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>The compressed data is damaged or cut short.</source>
        <translation>Die komprimierten Daten sind beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>Once decompressed, the data is larger than the limit of %1 MiB.</source>
        <translation>Entpackt überschreiten die Daten die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>The key “%1” is given twice, with different values.</source>
        <translation>Der Schlüssel „%1“ kommt zweimal vor, mit verschiedenen Werten.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n character(s), over the limit of %2.</source>
        <translation>
            <numerusform>„%1“ hat %n Zeichen, mehr als die erlaubten %2.</numerusform>
            <numerusform>„%1“ hat %n Zeichen, mehr als die erlaubten %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” must be text, but is “%2”.</source>
        <translation>„%1“ muss Text sein, ist aber „%2“.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 up, but is “%3”.</source>
        <translation>„%1“ muss eine ganze Zahl ab %2 sein, ist aber „%3“.</translation>
    </message>
    <message>
        <source>“%1” must be a list, but is “%2”.</source>
        <translation>„%1“ muss eine Liste sein, ist aber „%2“.</translation>
    </message>
    <message>
        <source>The key “%1” is not known and has no effect. Did you mean “%2”?</source>
        <translation>Der Schlüssel „%1“ ist unbekannt und hat keine Wirkung. Meintest du „%2“?</translation>
    </message>
    <message>
        <source>Level JSON</source>
        <translation>Level-JSON</translation>
    </message>
    <message>
        <source>Share code</source>
        <translation>Levelcode</translation>
    </message>
    <message>
        <source>Web app share code</source>
        <translation>Levelcode für die Web-App</translation>
    </message>
    <message>
        <source>Playable page</source>
        <translation>Spielbare Seite</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled-Karte</translation>
    </message>
    <message>
        <source>Level pack</source>
        <translation>Levelpaket</translation>
    </message>
    <message>
        <source>Text plan</source>
        <translation>Textplan</translation>
    </message>
    <message>
        <source>Grid row %1 must be a list of tile names, but is “%2”.</source>
        <translation>Rasterzeile %1 muss eine Liste von Kachelnamen sein, ist aber „%2“.</translation>
    </message>
    <message numerus="yes">
        <source>Grid row %1 has %n tile(s) where the others have %2.</source>
        <translation>
            <numerusform>Rasterzeile %1 hat %n Kachel, die anderen haben %2.</numerusform>
            <numerusform>Rasterzeile %1 hat %n Kacheln, die anderen haben %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has no tiles: “grid” is missing or empty.</source>
        <translation>Das Level hat keine Kacheln: „grid“ fehlt oder ist leer.</translation>
    </message>
    <message>
        <source>“%1” is not a difficulty. Use easy, medium, hard or custom.</source>
        <translation>„%1“ ist keine Schwierigkeit. Nimm easy, medium, hard oder custom.</translation>
    </message>
    <message>
        <source>“%1” is %2, but that of the grid is %3. The grid holds.</source>
        <translation>„%1“ ist %2, beim Raster aber %3. Es gilt das Raster.</translation>
    </message>
    <message numerus="yes">
        <source>The level has %n moving thing(s), over the limit of %1.</source>
        <translation>
            <numerusform>Das Level hat %n bewegliches Ding, mehr als die erlaubten %1.</numerusform>
            <numerusform>Das Level hat %n bewegliche Dinge, mehr als die erlaubten %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{” or “[”</source>
        <translation>„{“ oder „[“</translation>
    </message>
    <message>
        <source>the end of the input</source>
        <translation>das Ende der Eingabe</translation>
    </message>
    <message>
        <source>The input is over the limit of %1 numbers and other short values.</source>
        <translation>Die Eingabe überschreitet die Grenze von %1 Zahlen und anderen kurzen Werten.</translation>
    </message>
    <message>
        <source>A list is over the limit of %1 items.</source>
        <translation>Eine Liste überschreitet die Grenze von %1 Einträgen.</translation>
    </message>
    <message>
        <source>An object is over the limit of %1 keys.</source>
        <translation>Ein Objekt überschreitet die Grenze von %1 Schlüsseln.</translation>
    </message>
    <message>
        <source>a key</source>
        <translation>ein Schlüssel</translation>
    </message>
    <message>
        <source>“:”</source>
        <translation>„:“</translation>
    </message>
    <message>
        <source>“,” or “%1”</source>
        <translation>„,“ oder „%1“</translation>
    </message>
    <message>
        <source>The input is over the limit of %1 lists, objects and keys.</source>
        <translation>Die Eingabe überschreitet die Grenze von %1 Listen, Objekten und Schlüsseln.</translation>
    </message>
    <message>
        <source>Expected one JSON object, but found “%1”.</source>
        <translation>Erwartet war ein einzelnes JSON-Objekt, gefunden wurde „%1“.</translation>
    </message>
    <message>
        <source>Some objects lie left of the level or above it, so everything was moved %1 pixels right and %2 down.</source>
        <translation>Einige Objekte liegen links vom Level oder darüber, daher wurde alles %1 Pixel nach rechts und %2 nach unten verschoben.</translation>
    </message>
    <message numerus="yes">
        <source>%n of background.elements</source>
        <translation>
            <numerusform>%n aus background.elements</numerusform>
            <numerusform>%n aus background.elements</numerusform>
        </translation>
    </message>
    <message>
        <source>Kept in the file, but not played or shown: %1.</source>
        <translation>Bleibt in der Datei, wird aber weder gespielt noch gezeigt: %1.</translation>
    </message>
    <message>
        <source>A level is an object with a “grid”, but this is “%1”.</source>
        <translation>Ein Level ist ein Objekt mit „grid“, aber das hier ist „%1“.</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Level %1: %2</translation>
    </message>
    <message>
        <source>The list of levels is empty.</source>
        <translation>Die Liste der Level ist leer.</translation>
    </message>
    <message>
        <source>The share code holds a game, tile or setting that this version of LevelCrafter does not have. Update LevelCrafter to open it.</source>
        <translation>Der Levelcode enthält ein Spiel, eine Kachel oder eine Einstellung, die diese Version von LevelCrafter nicht kennt. Aktualisiere LevelCrafter, um ihn zu öffnen.</translation>
    </message>
    <message>
        <source>The share code is cut short or damaged at its start. Copy the whole code again.</source>
        <translation>Der Levelcode ist am Anfang abgeschnitten oder beschädigt. Kopiere den ganzen Code noch einmal.</translation>
    </message>
    <message numerus="yes">
        <source>The share code is cut short by %n character(s). Copy the whole code again.</source>
        <translation>
            <numerusform>Dem Levelcode fehlt %n Zeichen. Kopiere den ganzen Code noch einmal.</numerusform>
            <numerusform>Dem Levelcode fehlen %n Zeichen. Kopiere den ganzen Code noch einmal.</numerusform>
        </translation>
    </message>
    <message>
        <source>A draft cannot become a playable page.</source>
        <translation>Ein Entwurf kann keine spielbare Seite werden.</translation>
    </message>
    <message>
        <source>The page is cut short inside its level.</source>
        <translation>Die Seite bricht mitten in ihrem Level ab.</translation>
    </message>
    <message>
        <source>A tile must be at least 1 pixel wide.</source>
        <translation>Eine Kachel muss mindestens 1 Pixel breit sein.</translation>
    </message>
    <message>
        <source>The picture would be over the limit of %1 megapixels. For this board, use a tile size of %2 or less.</source>
        <translation>Das Bild würde die Grenze von %1 Megapixeln überschreiten. Nimm für dieses Spielfeld eine Kachelgröße von höchstens %2.</translation>
    </message>
    <message>
        <source>The input is over the limit of %1 plans.</source>
        <translation>Die Eingabe überschreitet die Grenze von %1 Plänen.</translation>
    </message>
    <message>
        <source>Only a platformer level can be written as a text plan.</source>
        <translation>Nur ein Jump-’n’-Run-Level lässt sich als Textplan schreiben.</translation>
    </message>
    <message>
        <source>athletic physics</source>
        <translation>athletische Physik</translation>
    </message>
    <message numerus="yes">
        <source>%n platform(s)</source>
        <translation>
            <numerusform>%n Plattform</numerusform>
            <numerusform>%n Plattformen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n moving platform(s)</source>
        <translation>
            <numerusform>%n bewegliche Plattform</numerusform>
            <numerusform>%n bewegliche Plattformen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n collectible(s) other than coins</source>
        <translation>
            <numerusform>%n Sammelobjekt außer Münzen</numerusform>
            <numerusform>%n Sammelobjekte außer Münzen</numerusform>
        </translation>
    </message>
    <message>
        <source>the goal</source>
        <translation>das Ziel</translation>
    </message>
    <message>
        <source>the time limit</source>
        <translation>das Zeitlimit</translation>
    </message>
    <message>
        <source>the exact place of the start</source>
        <translation>die genaue Lage des Starts</translation>
    </message>
    <message>
        <source>the name</source>
        <translation>der Name</translation>
    </message>
    <message>
        <source>the description</source>
        <translation>die Beschreibung</translation>
    </message>
    <message>
        <source>the difficulty</source>
        <translation>die Schwierigkeit</translation>
    </message>
    <message>
        <source>the background</source>
        <translation>der Hintergrund</translation>
    </message>
    <message>
        <source>the instruction</source>
        <translation>die Anweisung</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>A plan holds only tiles, and is won by taking every coin. Left out: %1.</source>
        <translation>Ein Plan enthält nur Kacheln und ist gewonnen, wenn alle Münzen gesammelt sind. Weggelassen: %1.</translation>
    </message>
    <message>
        <source>The words around the level hold another level or a share code, which was left out. Open that one by itself.</source>
        <translation>Der Text um das Level enthält ein weiteres Level oder einen Levelcode, der weggelassen wurde. Öffne diesen Teil einzeln.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Die Datei lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>The replay has no “inputs”.</source>
        <translation>Das Replay hat keine „inputs“.</translation>
    </message>
    <message>
        <source>Input %1 must be [tick, action] or [tick, action, x, y], but is “%2”.</source>
        <translation>Eingabe %1 muss [Tick, Aktion] oder [Tick, Aktion, x, y] sein, ist aber „%2“.</translation>
    </message>
    <message numerus="yes">
        <source>The replay runs to tick %1, past the limit of %n hour(s), which is tick %2.</source>
        <translation>
            <numerusform>Das Replay läuft bis Tick %1, über die Grenze von %n Stunde hinaus, die bei Tick %2 liegt.</numerusform>
            <numerusform>Das Replay läuft bis Tick %1, über die Grenze von %n Stunden hinaus, die bei Tick %2 liegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The comment that begins here is never closed.</source>
        <translation>Der Kommentar, der hier beginnt, wird nie geschlossen.</translation>
    </message>
    <message>
        <source>The input is cut short inside the text that begins here.</source>
        <translation>Die Eingabe bricht in dem Text ab, der hier beginnt.</translation>
    </message>
    <message>
        <source>The quote that opens here is not closed on its line.</source>
        <translation>Das Anführungszeichen hier wird in seiner Zeile nicht geschlossen.</translation>
    </message>
    <message>
        <source>This is not the hexadecimal number of a character.</source>
        <translation>Das ist nicht die Hexadezimalzahl eines Zeichens.</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>the rest of it</source>
        <translation>der Rest</translation>
    </message>
    <message>
        <source>“%1” is not a value that JSON can hold. Text needs quotes around it.</source>
        <translation>„%1“ ist kein Wert, den JSON kennt. Text braucht Anführungszeichen.</translation>
    </message>
    <message>
        <source>The input is cut short: %1 should come next.</source>
        <translation>Die Eingabe bricht ab: Als Nächstes müsste %1 kommen.</translation>
    </message>
    <message>
        <source>Expected %1, but found “%2”.</source>
        <translation>Erwartet war %1, gefunden wurde „%2“.</translation>
    </message>
    <message>
        <source>The input is over the limit of %1 share codes.</source>
        <translation>Die Eingabe überschreitet die Grenze von %1 Levelcodes.</translation>
    </message>
    <message>
        <source>“%1” is not a tile. The nearest name is “%2”.</source>
        <translation>„%1“ ist keine Kachel. Der ähnlichste Name ist „%2“.</translation>
    </message>
    <message>
        <source>The map property with the value “%1” has no name.</source>
        <translation>Die Karteneigenschaft mit dem Wert „%1“ hat keinen Namen.</translation>
    </message>
    <message>
        <source>The map property “%1” is given twice, with different values.</source>
        <translation>Die Karteneigenschaft „%1“ kommt zweimal vor, mit verschiedenen Werten.</translation>
    </message>
    <message>
        <source>The map property “%1” cannot be read. %2</source>
        <translation>Die Karteneigenschaft „%1“ lässt sich nicht lesen. %2</translation>
    </message>
    <message>
        <source>“%1” is not a tile number.</source>
        <translation>„%1“ ist keine Kachelnummer.</translation>
    </message>
    <message>
        <source>“%1” compression cannot be read. In Tiled&apos;s map properties, set the tile layer format to CSV, zlib or gzip.</source>
        <translation>Die Kompression „%1“ lässt sich nicht lesen. Stelle in den Karteneigenschaften von Tiled das Kachelebenenformat auf CSV, zlib oder gzip.</translation>
    </message>
    <message>
        <source>The data is not base64.</source>
        <translation>Die Daten sind nicht Base64.</translation>
    </message>
    <message>
        <source>The layer “%1” is hidden, and was left out.</source>
        <translation>Die Ebene „%1“ ist ausgeblendet und wurde weggelassen.</translation>
    </message>
    <message>
        <source>The layer “%1” is not a tile layer, and was left out.</source>
        <translation>Die Ebene „%1“ ist keine Kachelebene und wurde weggelassen.</translation>
    </message>
    <message>
        <source>Layer “%1”: %2</source>
        <translation>Ebene „%1“: %2</translation>
    </message>
    <message numerus="yes">
        <source>It has %n tile(s) where the map has %1.</source>
        <translation>
            <numerusform>Sie hat %n Kachel, die Karte aber %1.</numerusform>
            <numerusform>Sie hat %n Kacheln, die Karte aber %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The layer “%1” covers %n tile(s) of the layers below. A cell keeps only its top tile.</source>
        <translation>
            <numerusform>Die Ebene „%1“ verdeckt %n Kachel der Ebenen darunter. Ein Feld behält nur seine oberste Kachel.</numerusform>
            <numerusform>Die Ebene „%1“ verdeckt %n Kacheln der Ebenen darunter. Ein Feld behält nur seine oberste Kachel.</numerusform>
        </translation>
    </message>
    <message>
        <source>The map is infinite. In Tiled&apos;s map properties, turn Infinite off.</source>
        <translation>Die Karte ist unendlich. Schalte in den Karteneigenschaften von Tiled „Unendlich“ aus.</translation>
    </message>
    <message>
        <source>The map is “%1”, and only orthogonal maps can be read.</source>
        <translation>Die Karte ist „%1“, und nur orthogonale Karten lassen sich lesen.</translation>
    </message>
    <message>
        <source>The map has no “width” or no “height”.</source>
        <translation>Der Karte fehlt „width“ oder „height“.</translation>
    </message>
    <message>
        <source>The map has no visible tile layer.</source>
        <translation>Die Karte hat keine sichtbare Kachelebene.</translation>
    </message>
    <message>
        <source>Tile number %1 is in no tileset of the map.</source>
        <translation>Kachel Nummer %1 steht in keinem Kachelsatz der Karte.</translation>
    </message>
    <message>
        <source>The tileset “%1” cannot be read. %2</source>
        <translation>Der Kachelsatz „%1“ lässt sich nicht lesen. %2</translation>
    </message>
    <message>
        <source>Tile %1 of the tileset “%2” has no type or class. Give it one in Tiled, such as “wall”.</source>
        <translation>Kachel %1 des Kachelsatzes „%2“ hat weder Typ noch Klasse. Gib ihr in Tiled eine, etwa „wall“.</translation>
    </message>
    <message>
        <source>It is a file of its own: open the map as a file, or embed the tileset in it.</source>
        <translation>Er ist eine eigene Datei: Öffne die Karte als Datei oder bette den Kachelsatz in sie ein.</translation>
    </message>
    <message>
        <source>It must be a .tsj or .tsx file on this computer.</source>
        <translation>Er muss eine .tsj- oder .tsx-Datei auf diesem Computer sein.</translation>
    </message>
    <message>
        <source>There is no file to read at “%1”.</source>
        <translation>Unter „%1“ gibt es keine lesbare Datei.</translation>
    </message>
    <message numerus="yes">
        <source>The share code is cut short, or damaged: after %n character(s) the level in it is not complete. Copy the whole code again.</source>
        <translation>
            <numerusform>Der Levelcode ist abgeschnitten oder beschädigt: Nach %n Zeichen ist das Level darin unvollständig. Kopiere den ganzen Code noch einmal.</numerusform>
            <numerusform>Der Levelcode ist abgeschnitten oder beschädigt: Nach %n Zeichen ist das Level darin unvollständig. Kopiere den ganzen Code noch einmal.</numerusform>
        </translation>
    </message>
    <message>
        <source>The share code is damaged, or its level cannot be used. %1</source>
        <translation>Der Levelcode ist beschädigt oder sein Level ist unbrauchbar. %1</translation>
    </message>
    <message>
        <source>Grid row %1, column %2: %3</source>
        <translation>Rasterzeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>The data is larger than the limit of %1 MiB.</source>
        <translation>Die Daten überschreiten die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>The board is larger than the limit of %1 tiles a side.</source>
        <translation>Das Spielfeld überschreitet die Grenze von %1 Kacheln je Seite.</translation>
    </message>
    <message>
        <source>The nesting is deeper than the limit of %1.</source>
        <translation>Die Verschachtelung ist tiefer als die Grenze von %1.</translation>
    </message>
    <message>
        <source>The share code is damaged: some of its characters have changed. Copy it again.</source>
        <translation>Der Levelcode ist beschädigt: Einige Zeichen haben sich verändert. Kopiere ihn noch einmal.</translation>
    </message>
    <message>
        <source>This is version %1 of the format, and this LevelCrafter reads up to version %2. Update LevelCrafter to open it.</source>
        <translation>Das ist Version %1 des Formats, und dieses LevelCrafter liest bis Version %2. Aktualisiere LevelCrafter, um es zu öffnen.</translation>
    </message>
    <message>
        <source>This is for the game “%1”, which this version of LevelCrafter does not have.</source>
        <translation>Das gehört zum Spiel „%1“, das diese Version von LevelCrafter nicht hat.</translation>
    </message>
    <message>
        <source>“%1” cannot be written without the game&apos;s pictures.</source>
        <translation>„%1“ lässt sich ohne die Bilder des Spiels nicht schreiben.</translation>
    </message>
    <message>
        <source>The pack would be over the limit of %1 MiB. Put fewer levels in it.</source>
        <translation>Das Paket würde die Grenze von %1 MiB überschreiten. Leg weniger Level hinein.</translation>
    </message>
    <message>
        <source>As a text plan, this level could not be opened again. It needs a start, and at least 3 columns and 2 rows.</source>
        <translation>Als Textplan ließe sich dieses Level nicht wieder öffnen. Es braucht einen Start und mindestens 3 Spalten und 2 Zeilen.</translation>
    </message>
    <message>
        <source>Its “grid” does not hold the names of tiles.</source>
        <translation>In „grid“ stehen keine Namen von Kacheln.</translation>
    </message>
    <message>
        <source>The input is cut short: the bracket that opens here is never closed.</source>
        <translation>Die Eingabe ist abgeschnitten: Die Klammer, die hier beginnt, wird nie geschlossen.</translation>
    </message>
    <message>
        <source>These hold no level, or one that code would have to make, and were left out: %1.</source>
        <translation>Diese enthalten kein Level oder eines, das erst Code erzeugen müsste, und wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>The “level” of a replay must be level JSON. Convert it first.</source>
        <translation>Das „level“ eines Replays muss Level-JSON sein. Wandle es zuerst um.</translation>
    </message>
    <message>
        <source>“%1” was said to stand for “%2”, which is not a tile of this game. Its tiles are %3.</source>
        <translation>„%1“ soll für „%2“ stehen, aber das ist keine Kachel dieses Spiels. Seine Kacheln sind %3.</translation>
    </message>
    <message>
        <source>“%1” is not a character that stands for a tile.</source>
        <translation>„%1“ ist kein Zeichen, das für eine Kachel steht.</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>“%1” is code, and no code is run. Write out its keys.</source>
        <translation>„%1“ ist Code, und Code wird nicht ausgeführt. Schreib die Schlüssel aus.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n line(s) of other text, beginning with “%1”.</source>
        <translation>
            <numerusform>%n Zeile mit anderem Text ausgelassen, beginnend mit „%1“.</numerusform>
            <numerusform>%n Zeilen mit anderem Text ausgelassen, beginnend mit „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>This file holds no level. %1</source>
        <translation>Diese Datei enthält kein Level. %1</translation>
    </message>
    <message>
        <source>It is a picture.</source>
        <translation>Es ist ein Bild.</translation>
    </message>
    <message>
        <source>It is compressed. Unpack it or, if it is a spreadsheet, save it as CSV.</source>
        <translation>Sie ist komprimiert. Entpacke sie oder speichere sie als CSV, falls es eine Tabelle ist.</translation>
    </message>
    <message>
        <source>It is a database. If it is a backup of a library, restore it.</source>
        <translation>Es ist eine Datenbank. Falls es die Sicherung einer Bibliothek ist, stelle sie wieder her.</translation>
    </message>
    <message>
        <source>It is rich text (RTF). Save it as plain text.</source>
        <translation>Es ist formatierter Text (RTF). Speichere ihn als reinen Text.</translation>
    </message>
    <message>
        <source>Open it in the program that made it, or in a text editor, and choose Save As with the encoding UTF-8. A spreadsheet calls that “CSV UTF-8”.</source>
        <translation>Öffne die Datei im Programm, das sie erstellt hat, oder in einem Texteditor, und wähle „Speichern unter“ mit der Kodierung UTF-8. In einer Tabellenkalkulation heißt das „CSV UTF-8“.</translation>
    </message>
    <message>
        <source>It is binary data, or text that is not UTF-8. If it is text: %1</source>
        <translation>Es sind Binärdaten oder Text, der nicht UTF-8 ist. Falls es Text ist: %1</translation>
    </message>
    <message>
        <source>The file is not UTF-8. %1</source>
        <translation>Die Datei ist nicht UTF-8. %1</translation>
    </message>
    <message>
        <source>The script also holds a text plan, which was left out. Open that one by itself.</source>
        <translation>Das Skript enthält auch einen Textplan, der ausgelassen wurde. Öffne ihn einzeln.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Der Inhalt ist leer.</translation>
    </message>
    <message>
        <source>It is a web page or XML of another kind or, if it is a page of ours, it is cut short.</source>
        <translation>Es ist eine Webseite oder XML anderer Art oder, falls es eine unserer Seiten ist, abgeschnitten.</translation>
    </message>
    <message>
        <source>It begins “%1”.</source>
        <translation>Der Anfang lautet „%1“.</translation>
    </message>
    <message>
        <source>This text holds no level. %1</source>
        <translation>Dieser Text enthält kein Level. %1</translation>
    </message>
    <message>
        <source>The web app does not have the game “%1”.</source>
        <translation>Die Web-App hat das Spiel „%1“ nicht.</translation>
    </message>
    <message>
        <source>The JSON is damaged at byte %1: %2.</source>
        <translation>Das JSON ist bei Byte %1 beschädigt: %2.</translation>
    </message>
    <message>
        <source>The input is over the limit of %1 cells.</source>
        <translation>Die Eingabe überschreitet die Grenze von %1 Feldern.</translation>
    </message>
    <message>
        <source>It is a table of words.</source>
        <translation>Es ist eine Tabelle mit Wörtern.</translation>
    </message>
    <message>
        <source>The empty cells at the edge count as part of the board, which is %1 × %2.</source>
        <translation>Die leeren Zellen am Rand zählen zum Spielfeld, das %1 × %2 groß ist.</translation>
    </message>
    <message>
        <source>“%1” stands above the grid, and was taken as its name.</source>
        <translation>„%1“ steht über dem Raster und wurde als sein Name genommen.</translation>
    </message>
    <message>
        <source>“%1” stands between rows, and was taken as the name of a new level.</source>
        <translation>„%1“ steht zwischen Zeilen und wurde als Name eines neuen Levels genommen.</translation>
    </message>
    <message>
        <source>The layer “%1” has an offset, which was ignored: its tiles stay in their cells.</source>
        <translation>Die Ebene „%1“ hat einen Versatz, der ignoriert wurde: Ihre Kacheln bleiben in ihren Feldern.</translation>
    </message>
    <message numerus="yes">
        <source>The layer “%1” has %n turned tile(s) with a direction, and the turn was ignored. Use the tile for the other direction instead.</source>
        <translation>
            <numerusform>Die Ebene „%1“ hat %n gedrehte Kachel mit einer Richtung, und die Drehung wurde ignoriert. Nimm stattdessen die Kachel für die andere Richtung.</numerusform>
            <numerusform>Die Ebene „%1“ hat %n gedrehte Kacheln mit einer Richtung, und die Drehung wurde ignoriert. Nimm stattdessen die Kachel für die andere Richtung.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a Tiled tileset. Open the map that uses it.</source>
        <translation>Es ist ein Tileset von Tiled. Öffne die Karte, die es verwendet.</translation>
    </message>
    <message>
        <source>“%1” is a tile of another game. If the map is for that game, set its custom property “mode” to “%2”.</source>
        <translation>„%1“ ist eine Kachel eines anderen Spiels. Falls die Karte dafür gedacht ist, setze ihre eigene Eigenschaft „mode“ auf „%2“.</translation>
    </message>
    <message>
        <source>The input is cut short: the XML is not complete.</source>
        <translation>Die Eingabe ist abgeschnitten: Das XML ist unvollständig.</translation>
    </message>
    <message>
        <source>A second map begins here. Open each map by itself.</source>
        <translation>Hier beginnt eine zweite Karte. Öffne jede Karte einzeln.</translation>
    </message>
    <message>
        <source>The input is over the limit of %1 elements and attributes.</source>
        <translation>Die Eingabe überschreitet die Grenze von %1 Elementen und Attributen.</translation>
    </message>
    <message>
        <source>A tile of a tileset needs an “id”.</source>
        <translation>Eine Kachel eines Tilesets braucht eine „id“.</translation>
    </message>
    <message>
        <source>“%1” is not an encoding of Tiled&apos;s.</source>
        <translation>„%1“ ist keine Kodierung von Tiled.</translation>
    </message>
    <message>
        <source>It is neither JSON nor XML.</source>
        <translation>Es ist weder JSON noch XML.</translation>
    </message>
    <message>
        <source>An element is over the limit of %1 attributes.</source>
        <translation>Ein Element überschreitet die Grenze von %1 Attributen.</translation>
    </message>
    <message>
        <source>Tiled JSON map</source>
        <translation>Tiled-Karte als JSON</translation>
    </message>
    <message>
        <source>The input is over the limit of %1 lines.</source>
        <translation>Die Eingabe überschreitet die Grenze von %1 Zeilen.</translation>
    </message>
    <message>
        <source>A plan has no character for “%1”.</source>
        <translation>Ein Plan hat kein Zeichen für „%1“.</translation>
    </message>
    <message>
        <source>A cell holds one thing on one floor.</source>
        <translation>Ein Feld enthält ein Ding auf einem Boden.</translation>
    </message>
    <message>
        <source>The thing comes first, as in “%1”.</source>
        <translation>Das Ding steht zuerst, wie in „%1“.</translation>
    </message>
    <message>
        <source>Nothing can start on “%1”.</source>
        <translation>Auf „%1“ kann nichts beginnen.</translation>
    </message>
    <message>
        <source>“%1” cannot stand on a floor.</source>
        <translation>„%1“ kann nicht auf einem Boden stehen.</translation>
    </message>
    <message>
        <source>“%1” is not a thing on a floor. %2</source>
        <translation>„%1“ ist kein Ding auf einem Boden. %2</translation>
    </message>
    <message>
        <source>The web app does not have “%1”. Use LevelCrafter&apos;s own share code.</source>
        <translation>Die Web-App kennt „%1“ nicht. Verwende den eigenen Levelcode von LevelCrafter.</translation>
    </message>
    <message>
        <source>Sokoban levels</source>
        <translation>Sokoban-Level</translation>
    </message>
    <message>
        <source>Sokoban levels in XML</source>
        <translation>Sokoban-Level in XML</translation>
    </message>
    <message>
        <source>There is more than one solution. Only the first was read.</source>
        <translation>Es gibt mehr als eine Lösung. Nur die erste wurde gelesen.</translation>
    </message>
    <message>
        <source>“%1” is not a move. A solution has the letters l, u, r and d.</source>
        <translation>„%1“ ist kein Schritt. Eine Lösung besteht aus den Buchstaben l, u, r und d.</translation>
    </message>
    <message>
        <source>The solution is over the limit of %1 moves.</source>
        <translation>Die Lösung überschreitet die Grenze von %1 Schritten.</translation>
    </message>
    <message>
        <source>This run has no moves.</source>
        <translation>Dieser Lauf hat keine Schritte.</translation>
    </message>
    <message>
        <source>This run jumps through a vent, and LURD has no letter for that.</source>
        <translation>Dieser Lauf springt durch einen Schacht, und dafür hat LURD keinen Buchstaben.</translation>
    </message>
    <message>
        <source>This run needs a wait, and LURD has no letter for that.</source>
        <translation>In diesem Lauf muss gewartet werden, und dafür hat LURD keinen Buchstaben.</translation>
    </message>
    <message>
        <source>A run length is 0.</source>
        <translation>Eine Wiederholungszahl ist 0.</translation>
    </message>
    <message>
        <source>A run length has nothing after it to repeat.</source>
        <translation>Nach einer Wiederholungszahl steht nichts zum Wiederholen.</translation>
    </message>
    <message>
        <source>A “)” has no “(” before it.</source>
        <translation>Vor einer „)“ fehlt die „(“.</translation>
    </message>
    <message>
        <source>A “(” is not closed.</source>
        <translation>Eine „(“ wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>It is a Sokoban collection without boards.</source>
        <translation>Es ist eine Sokoban-Sammlung ohne Spielfelder.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>“%1” is not a character of Sokoban.</source>
        <translation>„%1“ ist kein Sokoban-Zeichen.</translation>
    </message>
    <message>
        <source>The walls do not close the board.</source>
        <translation>Die Wände umschließen das Spielfeld nicht.</translation>
    </message>
    <message>
        <source>A Sokoban board has one start, but this one has %1.</source>
        <translation>Ein Sokoban-Spielfeld hat einen Start, dieses aber %1.</translation>
    </message>
    <message>
        <source>A Sokoban board has crates and as many targets, but this one has %1 and %2.</source>
        <translation>Ein Sokoban-Spielfeld hat Kisten und ebenso viele Zielfelder, dieses aber %1 und %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n crate(s)</source>
        <translation>
            <numerusform>%n Kiste</numerusform>
            <numerusform>%n Kisten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n target(s)</source>
        <translation>
            <numerusform>%n Ziel</numerusform>
            <numerusform>%n Ziele</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a puzzle can be written as Sokoban.</source>
        <translation>Nur ein Rätsel kann als Sokoban geschrieben werden.</translation>
    </message>
    <message>
        <source>Sokoban has no “%1”. It has only walls, crates, targets and the start.</source>
        <translation>In Sokoban gibt es „%1“ nicht, nur Wände, Kisten, Zielfelder und den Start.</translation>
    </message>
    <message>
        <source>The input is over the limit of %1 Sokoban boards.</source>
        <translation>Die Eingabe überschreitet die Grenze von %1 Sokoban-Spielfeldern.</translation>
    </message>
    <message>
        <source>Level %1, “%2”: %3</source>
        <translation>Level %1, „%2“: %3</translation>
    </message>
    <message>
        <source>Its title or comment is too long, and was cut short.</source>
        <translation>Sein Titel oder Kommentar ist zu lang und wurde gekürzt.</translation>
    </message>
    <message>
        <source>the empty rows above and below the walls</source>
        <translation>die leeren Zeilen über und unter den Wänden</translation>
    </message>
    <message>
        <source>the length of the preview</source>
        <translation>die Dauer der Vorschau</translation>
    </message>
    <message>
        <source>A Sokoban board is closed by walls, so one was added all round.</source>
        <translation>Ein Sokoban-Spielfeld ist von Wänden umschlossen, daher wurde ringsum eine ergänzt.</translation>
    </message>
    <message>
        <source>Left out of the Sokoban file: %1.</source>
        <translation>In der Sokoban-Datei ausgelassen: %1.</translation>
    </message>
    <message>
        <source>The board has tabs, which were read as floor up to every eighth column.</source>
        <translation>Das Spielfeld enthält Tabulatoren, die bis zu jeder achten Spalte als Boden gelesen wurden.</translation>
    </message>
    <message numerus="yes">
        <source>%n sign(s)</source>
        <translation>
            <numerusform>%n Schild</numerusform>
            <numerusform>%n Schilder</numerusform>
        </translation>
    </message>
    <message>
        <source>A pack has no use for these keys, which were left out: %1.</source>
        <translation>Ein Paket braucht diese Schlüssel nicht, sie wurden weggelassen: %1.</translation>
    </message>
    <message>
        <source>The text holds more than one result. Only the first was read.</source>
        <translation>Der Text enthält mehrere Ergebnisse. Nur das erste wurde gelesen.</translation>
    </message>
    <message>
        <source>This page is a player for links, and holds no level of its own.</source>
        <translation>Diese Seite ist ein Player für Links und enthält kein eigenes Level.</translation>
    </message>
    <message>
        <source>There is not enough memory to pack the page.</source>
        <translation>Zum Packen der Seite reicht der Speicher nicht.</translation>
    </message>
    <message>
        <source>It is a ZIP file that is cut short or damaged.</source>
        <translation>Es ist eine ZIP-Datei, die abgeschnitten oder beschädigt ist.</translation>
    </message>
    <message>
        <source>The page in this ZIP file is damaged or encrypted.</source>
        <translation>Die Seite in dieser ZIP-Datei ist beschädigt oder verschlüsselt.</translation>
    </message>
    <message>
        <source>This is not a web address. It looks like https://example.org/play/.</source>
        <translation>Das ist keine Webadresse. Eine sieht so aus: https://example.org/play/.</translation>
    </message>
    <message>
        <source>Leave the user name and the password out of the address, or every link would show them.</source>
        <translation>Lass Benutzername und Passwort aus der Adresse weg, sonst stünden sie in jedem Link.</translation>
    </message>
    <message>
        <source>Zipped page</source>
        <translation>Gezippte Seite</translation>
    </message>
</context>
<context>
    <name>GifWriter</name>
    <message>
        <source>There is not enough memory for the animation.</source>
        <translation>Für die Animation reicht der Speicher nicht.</translation>
    </message>
</context>
<context>
    <name>HintTrail</name>
    <message>
        <source>Wait %1 s, then follow the dots.</source>
        <translation>Warte %1 s und folge dann den Punkten.</translation>
    </message>
    <message>
        <source>Go left along the dots.</source>
        <translation>Folge den Punkten nach links.</translation>
    </message>
    <message>
        <source>Go right along the dots.</source>
        <translation>Folge den Punkten nach rechts.</translation>
    </message>
    <message>
        <source>Climb up along the dots.</source>
        <translation>Klettere den Punkten nach hinauf.</translation>
    </message>
    <message>
        <source>Climb down along the dots.</source>
        <translation>Klettere den Punkten nach hinunter.</translation>
    </message>
    <message>
        <source>Follow the dots.</source>
        <translation>Folge den Punkten.</translation>
    </message>
    <message>
        <source>Jump with %1 at each ring.</source>
        <translation>Spring bei jedem Ring mit %1.</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Start, jump</source>
        <translation>Start, Sprung</translation>
    </message>
    <message>
        <source>Next vent</source>
        <translation>Nächster Schacht</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Undo a move</source>
        <translation>Schritt zurücknehmen</translation>
    </message>
    <message>
        <source>Redo a move</source>
        <translation>Schritt wiederholen</translation>
    </message>
</context>
<context>
    <name>Keyring</name>
    <message>
        <source>The keyring cannot be used: %1</source>
        <translation>Der Schlüsselbund lässt sich nicht nutzen: %1</translation>
    </message>
    <message>
        <source>There is no keyring.</source>
        <translation>Es gibt keinen Schlüsselbund.</translation>
    </message>
</context>
<context>
    <name>LevelFile</name>
    <message>
        <source>It is not a plain file.</source>
        <translation>Es ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>“%1” was changed by another program, and is left as it is.</source>
        <translation>„%1“ wurde von einem anderen Programm geändert und bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>It holds something other than one level as JSON.</source>
        <translation>Die Datei enthält etwas anderes als ein Level in JSON.</translation>
    </message>
</context>
<context>
    <name>LevelLinks</name>
    <message>
        <source>“%1” was changed both here and in your account. Both versions are now in the library.</source>
        <translation>„%1“ wurde hier und in deinem Konto geändert. Beide Fassungen sind jetzt in der Bibliothek.</translation>
    </message>
    <message>
        <source>“%1” has changes here that are not in your account yet.</source>
        <translation>„%1“ hat hier Änderungen, die noch nicht in deinem Konto sind.</translation>
    </message>
</context>
<context>
    <name>LevelPreview</name>
    <message>
        <source>Point at an empty cell to start from there.</source>
        <translation>Zeige auf ein leeres Feld, um dort zu starten.</translation>
    </message>
</context>
<context>
    <name>LevelSearch</name>
    <message>
        <source>Search levels</source>
        <translation>Level suchen</translation>
    </message>
</context>
<context>
    <name>LevelUrl</name>
    <message>
        <source>This is not a link to a level. Perhaps part of it is missing.</source>
        <translation>Das ist kein Link zu einem Level. Vielleicht fehlt ein Teil.</translation>
    </message>
    <message>
        <source>The link’s server cannot be used. %1</source>
        <translation>Der Server des Links ist unbrauchbar. %1</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>The library has no level “%1”.</source>
        <translation>Die Bibliothek hat kein Level „%1“.</translation>
    </message>
    <message>
        <source> (copy)</source>
        <translation> (Kopie)</translation>
    </message>
    <message>
        <source> (copy %1)</source>
        <translation> (Kopie %1)</translation>
    </message>
    <message>
        <source>“%1” stays as it is. Your version is saved as a level of your own.</source>
        <translation>„%1“ bleibt, wie es ist. Deine Fassung ist als eigenes Level gespeichert.</translation>
    </message>
    <message>
        <source>“%1” is by %2 and stays as it is. Your version is saved as a level of your own.</source>
        <translation>„%1“ ist von %2 und bleibt, wie es ist. Deine Fassung ist als eigenes Level gespeichert.</translation>
    </message>
    <message>
        <source>“%1” was changed elsewhere since you opened it. Both versions are now in the library.</source>
        <translation>„%1“ wurde anderswo geändert, seit du es geöffnet hast. Beide Fassungen sind jetzt in der Bibliothek.</translation>
    </message>
    <message>
        <source>“%1” cannot be renamed. Duplicate it to get a level of your own.</source>
        <translation>„%1“ lässt sich nicht umbenennen. Dupliziere es, um ein eigenes Level zu bekommen.</translation>
    </message>
    <message>
        <source>“%1” is built in and cannot be deleted.</source>
        <translation>„%1“ ist mitgeliefert und lässt sich nicht löschen.</translation>
    </message>
    <message>
        <source>“%1” needs a newer LevelCrafter, and stays as it is.</source>
        <translation>„%1“ braucht ein neueres LevelCrafter und bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>%1 Your version is saved as another level.</source>
        <translation>%1 Deine Fassung ist als eigenes Level gespeichert.</translation>
    </message>
</context>
<context>
    <name>LibraryActions</name>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Bring back</source>
        <translation>&amp;Zurückholen</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Add to a pack</source>
        <translation>Zu &amp;Paket hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Share…</source>
        <translation>&amp;Teilen…</translation>
    </message>
    <message>
        <source>&amp;Leaderboard</source>
        <translation>B&amp;estenliste</translation>
    </message>
    <message>
        <source>&amp;Move earlier</source>
        <translation>Nach &amp;vorn</translation>
    </message>
    <message>
        <source>M&amp;ove later</source>
        <translation>Nach &amp;hinten</translation>
    </message>
    <message>
        <source>&amp;Take out of the pack</source>
        <translation>&amp;Aus dem Paket nehmen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Play pack</source>
        <translation>Paket &amp;spielen</translation>
    </message>
    <message>
        <source>&amp;Export pack…</source>
        <translation>Paket &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Rename pack</source>
        <translation>Paket &amp;umbenennen</translation>
    </message>
    <message>
        <source>Re&amp;move pack</source>
        <translation>Paket e&amp;ntfernen</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Neues Level</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sichern…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Wiederherstellen…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>E&amp;dit pack…</source>
        <translation>Paket &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>Host a club</source>
        <translation>Club eröffnen</translation>
    </message>
</context>
<context>
    <name>LibraryStore</name>
    <message>
        <source>The library’s folder “%1” cannot be made.</source>
        <translation>Der Ordner der Bibliothek, „%1“, lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>“%1” is the library itself. Choose another name.</source>
        <translation>„%1“ ist die Bibliothek selbst. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>This library has no folder to restore into.</source>
        <translation>Diese Bibliothek hat keinen Ordner für die Wiederherstellung.</translation>
    </message>
    <message>
        <source>Cannot write beside “%1”: %2</source>
        <translation>Neben „%1“ lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>Nothing was restored. %1</source>
        <translation>Nichts wurde wiederhergestellt. %1</translation>
    </message>
    <message>
        <source>Nothing was restored. End the club that is being hosted first.</source>
        <translation>Nichts wurde wiederhergestellt. Beende zuerst den laufenden Club.</translation>
    </message>
</context>
<context>
    <name>Maze</name>
    <message>
        <source>A maze of size %1 needs as many rows in “walls”.</source>
        <translation>Ein Labyrinth der Größe %1 braucht ebenso viele Zeilen in „walls“.</translation>
    </message>
    <message>
        <source>Row %1 of “walls” must be a list of %2 numbers.</source>
        <translation>Zeile %1 von „walls“ muss eine Liste aus %2 Zahlen sein.</translation>
    </message>
    <message>
        <source>Row %1 of “walls” must hold whole numbers from 0 to 15.</source>
        <translation>Zeile %1 von „walls“ muss ganze Zahlen von 0 bis 15 enthalten.</translation>
    </message>
    <message>
        <source>A maze&apos;s “size” must be a whole number from %1 to %2.</source>
        <translation>„size“ eines Labyrinths muss eine ganze Zahl von %1 bis %2 sein.</translation>
    </message>
    <message>
        <source>A maze&apos;s “seed” must be a whole number from 0 to 4294967295.</source>
        <translation>„seed“ eines Labyrinths muss eine ganze Zahl von 0 bis 4294967295 sein.</translation>
    </message>
    <message>
        <source>These “walls” are not a maze. Neighbours must agree on the wall between them, the border must be closed, and there must be just one path between any two cells.</source>
        <translation>Diese „walls“ sind kein Labyrinth. Nachbarn müssen in der Wand zwischen ihnen übereinstimmen, der Rand muss geschlossen sein, und zwischen je zwei Feldern muss es genau einen Weg geben.</translation>
    </message>
    <message>
        <source>A maze opens as a puzzle up to a size of %1, and this one&apos;s is %2.</source>
        <translation>Ein Labyrinth lässt sich bis zur Größe %1 als Rätsel öffnen, und dieses hat %2.</translation>
    </message>
    <message>
        <source>Maze race</source>
        <translation>Labyrinthrennen</translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
</context>
<context>
    <name>Moderation</name>
    <message>
        <source>Reports dismissed</source>
        <translation>Meldungen verworfen</translation>
    </message>
    <message>
        <source>Reports reopened</source>
        <translation>Meldungen wieder geöffnet</translation>
    </message>
    <message>
        <source>Level hidden</source>
        <translation>Level verborgen</translation>
    </message>
    <message>
        <source>Level shown again</source>
        <translation>Level wieder sichtbar</translation>
    </message>
    <message>
        <source>Comment hidden</source>
        <translation>Kommentar verborgen</translation>
    </message>
    <message>
        <source>Comment shown again</source>
        <translation>Kommentar wieder sichtbar</translation>
    </message>
    <message>
        <source>Player banned</source>
        <translation>Konto gesperrt</translation>
    </message>
    <message>
        <source>Ban lifted</source>
        <translation>Sperre aufgehoben</translation>
    </message>
    <message>
        <source>Level featured</source>
        <translation>Level empfohlen</translation>
    </message>
    <message>
        <source>No longer featured</source>
        <translation>Nicht mehr empfohlen</translation>
    </message>
    <message>
        <source>Moderator named</source>
        <translation>Moderator ernannt</translation>
    </message>
    <message>
        <source>Moderator removed</source>
        <translation>Moderator abberufen</translation>
    </message>
    <message>
        <source>A deleted comment</source>
        <translation>Ein gelöschter Kommentar</translation>
    </message>
    <message>
        <source>A deleted level</source>
        <translation>Ein gelöschtes Level</translation>
    </message>
    <message>
        <source>A deleted account</source>
        <translation>Ein gelöschtes Konto</translation>
    </message>
    <message>
        <source>Comment by %1</source>
        <translation>Kommentar von %1</translation>
    </message>
    <message>
        <source>Level by %1</source>
        <translation>Level von %1</translation>
    </message>
    <message>
        <source>Built-in level</source>
        <translation>Mitgeliefertes Level</translation>
    </message>
    <message>
        <source>The operator</source>
        <translation>Der Betreiber</translation>
    </message>
    <message>
        <source>A banned player can send nothing, and their levels, comments and scores are out of sight.</source>
        <translation>Wer gesperrt ist, kann nichts senden, und seine Level, Kommentare und Punkte sind nicht zu sehen.</translation>
    </message>
    <message>
        <source>Lifting a ban brings back the player’s levels, comments and scores.</source>
        <translation>Wird eine Sperre aufgehoben, sind die Level, Kommentare und Punkte wieder da.</translation>
    </message>
    <message>
        <source>A moderator reads the reports and this log, and can act on them.</source>
        <translation>Ein Moderator liest die Meldungen und dieses Protokoll und kann eingreifen.</translation>
    </message>
    <message>
        <source>What a removed moderator did stays in force, and in this log.</source>
        <translation>Was ein abberufener Moderator getan hat, gilt weiter und bleibt in diesem Protokoll.</translation>
    </message>
    <message>
        <source>This has been undone.</source>
        <translation>Das wurde rückgängig gemacht.</translation>
    </message>
    <message>
        <source>A later action has changed this. Undo that one instead.</source>
        <translation>Eine spätere Aktion hat das geändert. Mach stattdessen jene rückgängig.</translation>
    </message>
    <message>
        <source>What this was about has been deleted.</source>
        <translation>Worum es hier ging, wurde gelöscht.</translation>
    </message>
    <message>
        <source>Only the operator can name, remove, ban or unban a moderator.</source>
        <translation>Nur der Betreiber kann Moderatoren ernennen, abberufen, sperren oder entsperren.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln report(s)</source>
        <translation>
            <numerusform>%Ln Meldung</numerusform>
            <numerusform>%Ln Meldungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Rückgängig</translation>
    </message>
</context>
<context>
    <name>Objects</name>
    <message>
        <source>Nothing was turned, since “%1” cannot be turned that way. Select the tiles or objects to turn.</source>
        <translation>Nichts wurde gedreht, denn „%1“ lässt sich so nicht drehen. Wähle die Kacheln oder Objekte zum Drehen aus.</translation>
    </message>
    <message>
        <source>This level cannot hold the objects that were copied.</source>
        <translation>Dieses Level kann die kopierten Objekte nicht aufnehmen.</translation>
    </message>
</context>
<context>
    <name>Online</name>
    <message>
        <source>The email address or the password is wrong.</source>
        <translation>Die E-Mail-Adresse oder das Passwort ist falsch.</translation>
    </message>
    <message>
        <source>Confirm your email address first, with the code that was sent to it.</source>
        <translation>Bestätige zuerst deine E-Mail-Adresse mit dem Code, der dorthin geschickt wurde.</translation>
    </message>
    <message>
        <source>This email address already has an account. Log in, or reset its password.</source>
        <translation>Zu dieser E-Mail-Adresse gibt es schon ein Konto. Melde dich an oder setze das Passwort zurück.</translation>
    </message>
    <message>
        <source>Choose a stronger password.</source>
        <translation>Wähle ein stärkeres Passwort.</translation>
    </message>
    <message>
        <source>This is your password already.</source>
        <translation>Das ist bereits dein Passwort.</translation>
    </message>
    <message>
        <source>The code is wrong or has expired. Check it, or ask for a new one.</source>
        <translation>Der Code ist falsch oder abgelaufen. Prüfe ihn oder fordere einen neuen an.</translation>
    </message>
    <message>
        <source>The server does not accept this email address.</source>
        <translation>Der Server nimmt diese E-Mail-Adresse nicht an.</translation>
    </message>
    <message>
        <source>The server is not set up to send mail to players. Tell whoever runs it.</source>
        <translation>Der Server ist nicht dafür eingerichtet, Spielern E-Mails zu schicken. Sag dem Betreiber Bescheid.</translation>
    </message>
    <message>
        <source>This server is not taking new accounts.</source>
        <translation>Dieser Server nimmt keine neuen Konten an.</translation>
    </message>
    <message>
        <source>The server asks for a CAPTCHA, which LevelCrafter cannot show. Tell whoever runs it.</source>
        <translation>Der Server verlangt ein CAPTCHA, das LevelCrafter nicht zeigen kann. Sag dem Betreiber Bescheid.</translation>
    </message>
    <message>
        <source>This account has been banned from the server.</source>
        <translation>Dieses Konto wurde auf dem Server gesperrt.</translation>
    </message>
    <message>
        <source>Too many emails have been sent. Wait a while before asking for another.</source>
        <translation>Es wurden zu viele E-Mails verschickt. Warte etwas, bevor du noch eine anforderst.</translation>
    </message>
    <message>
        <source>The server no longer accepts your sign-in. Log in again.</source>
        <translation>Der Server nimmt deine Anmeldung nicht mehr an. Melde dich neu an.</translation>
    </message>
    <message>
        <source>Your sign-in has ended. Log in again.</source>
        <translation>Deine Anmeldung ist abgelaufen. Melde dich neu an.</translation>
    </message>
    <message>
        <source>This account has been deleted.</source>
        <translation>Dieses Konto wurde gelöscht.</translation>
    </message>
    <message>
        <source>The run is too long for the server, which takes up to 10 minutes of play.</source>
        <translation>Der Lauf ist zu lang für den Server, der bis zu 10 Minuten Spielzeit annimmt.</translation>
    </message>
    <message>
        <source>The server is not set up for this version of LevelCrafter. Tell whoever runs it.</source>
        <translation>Der Server ist nicht für diese Version von LevelCrafter eingerichtet. Sag dem Betreiber Bescheid.</translation>
    </message>
    <message>
        <source>The server took too long over this. Try again later.</source>
        <translation>Der Server hat dafür zu lange gebraucht. Versuch es später noch einmal.</translation>
    </message>
    <message>
        <source>That was too many in a short time. Wait a while and try again.</source>
        <translation>Das war zu viel in kurzer Zeit. Warte etwas und versuch es noch einmal.</translation>
    </message>
    <message>
        <source>This is too large for the server.</source>
        <translation>Das ist zu groß für den Server.</translation>
    </message>
    <message>
        <source>Log in to do this.</source>
        <translation>Melde dich dafür an.</translation>
    </message>
    <message>
        <source>The server does not allow your account to do this.</source>
        <translation>Der Server erlaubt das deinem Konto nicht.</translation>
    </message>
    <message>
        <source>The server does not accept the key that is given in Settings.</source>
        <translation>Der Server nimmt den Schlüssel aus den Einstellungen nicht an.</translation>
    </message>
    <message>
        <source>The server does not accept the key or your sign-in.</source>
        <translation>Der Server nimmt den Schlüssel oder deine Anmeldung nicht an.</translation>
    </message>
    <message>
        <source>The server is paused. Tell whoever runs it.</source>
        <translation>Der Server ist pausiert. Sag dem Betreiber Bescheid.</translation>
    </message>
    <message>
        <source>The server is having trouble (%1). Try again later.</source>
        <translation>Der Server hat Probleme (%1). Versuch es später noch einmal.</translation>
    </message>
    <message>
        <source>The server refused: %1</source>
        <translation>Der Server hat abgelehnt: %1</translation>
    </message>
    <message>
        <source>What answered is not a LevelCrafter server (%1). Check the address, and your network.</source>
        <translation>Was geantwortet hat, ist kein LevelCrafter-Server (%1). Prüfe die Adresse und dein Netzwerk.</translation>
    </message>
    <message>
        <source>The server’s answer cannot be understood. LevelCrafter may need an update.</source>
        <translation>Die Antwort des Servers ist unverständlich. Vielleicht braucht LevelCrafter ein Update.</translation>
    </message>
    <message>
        <source>No server is set. Choose one in Settings.</source>
        <translation>Es ist kein Server eingestellt. Wähle einen in den Einstellungen.</translation>
    </message>
    <message>
        <source>Another copy of LevelCrafter is renewing your sign-in. Try again.</source>
        <translation>Ein anderes LevelCrafter erneuert gerade deine Anmeldung. Versuch es noch einmal.</translation>
    </message>
    <message>
        <source>No secure connection could be made to %1: %2</source>
        <translation>Zu %1 kam keine sichere Verbindung zustande: %2</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>Die Verbindung zu %1 ist abgebrochen.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check your network, and the server’s address.</source>
        <translation>%1 ist nicht erreichbar. Prüfe dein Netzwerk und die Adresse des Servers.</translation>
    </message>
    <message>
        <source>The server was changed or switched off.</source>
        <translation>Der Server wurde gewechselt oder ausgeschaltet.</translation>
    </message>
    <message>
        <source>The server’s answer is too large.</source>
        <translation>Die Antwort des Servers ist zu groß.</translation>
    </message>
    <message>
        <source>The server did not answer in time.</source>
        <translation>Der Server hat nicht rechtzeitig geantwortet.</translation>
    </message>
    <message>
        <source>It is larger than a server may send.</source>
        <translation>Es ist größer, als ein Server senden darf.</translation>
    </message>
    <message>
        <source>This level cannot be read. %1</source>
        <translation>Dieses Level lässt sich nicht lesen. %1</translation>
    </message>
    <message>
        <source>What answered is not a LevelCrafter server. Check the address.</source>
        <translation>Was geantwortet hat, ist kein LevelCrafter-Server. Prüfe die Adresse.</translation>
    </message>
    <message>
        <source>This server is for another version of LevelCrafter. One of the two needs an update.</source>
        <translation>Dieser Server ist für eine andere Version von LevelCrafter. Einer von beiden braucht ein Update.</translation>
    </message>
    <message>
        <source>This replay cannot be read. %1</source>
        <translation>Dieses Replay lässt sich nicht lesen. %1</translation>
    </message>
    <message>
        <source>This replay does not win the score that it claims, so it is not shown.</source>
        <translation>Dieses Replay erreicht nicht die behauptete Punktzahl und wird daher nicht gezeigt.</translation>
    </message>
    <message>
        <source>The server replayed the run, and it does not win.</source>
        <translation>Der Server hat den Lauf nachgespielt, und er gewinnt nicht.</translation>
    </message>
    <message>
        <source>Replaying the run takes more work than the server allows.</source>
        <translation>Den Lauf nachzuspielen ist aufwendiger, als der Server erlaubt.</translation>
    </message>
    <message>
        <source>This server is out of date: its operator must push the new migrations.</source>
        <translation>Dieser Server ist veraltet: Sein Betreiber muss die neuen Migrationen einspielen.</translation>
    </message>
    <message>
        <source>Waiting for the server to accept the new sign-in…</source>
        <translation>Warte darauf, dass der Server die neue Anmeldung annimmt…</translation>
    </message>
    <message>
        <source>A code was mailed a moment ago. Waiting until the server will send another…</source>
        <translation>Gerade eben wurde ein Code verschickt. Warte, bis der Server einen weiteren sendet…</translation>
    </message>
    <message>
        <source>Many people on your network are logging in at once. Waiting for your turn…</source>
        <translation>In deinem Netzwerk melden sich gerade viele auf einmal an. Du bist gleich an der Reihe…</translation>
    </message>
    <message>
        <source>The server could not send the mail. Tell whoever runs it.</source>
        <translation>Der Server konnte die E-Mail nicht senden. Sag dem Betreiber Bescheid.</translation>
    </message>
    <message>
        <source>The server’s clocks disagree. Try again in a moment.</source>
        <translation>Die Uhren des Servers weichen voneinander ab. Versuche es gleich noch einmal.</translation>
    </message>
    <message>
        <source>The server does not accept your sign-in just now. Try again later.</source>
        <translation>Der Server nimmt deine Anmeldung gerade nicht an. Versuche es später noch einmal.</translation>
    </message>
    <message>
        <source>The server cannot store anything at the moment, perhaps because it is full. Tell whoever runs it.</source>
        <translation>Der Server kann gerade nichts speichern, vielleicht weil er voll ist. Sag dem Betreiber Bescheid.</translation>
    </message>
</context>
<context>
    <name>OwnAvatar</name>
    <message>
        <source>“%1” is over the limit of %2 MiB.</source>
        <translation>„%1“ überschreitet die Grenze von %2 MiB.</translation>
    </message>
    <message>
        <source>“%1” is over the limit of 64 megapixels.</source>
        <translation>„%1“ überschreitet die Grenze von 64 Megapixeln.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a picture: %2.</source>
        <translation>„%1“ lässt sich nicht als Bild lesen: %2.</translation>
    </message>
    <message>
        <source>The middle of “%1” is transparent, so the hero could not be seen.</source>
        <translation>Die Mitte von „%1“ ist durchsichtig, der Held wäre also nicht zu sehen.</translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message>
        <source>This pack is no longer in the library.</source>
        <translation>Dieses Paket ist nicht mehr in der Bibliothek.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Moves</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Münzen</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Retry (R)</source>
        <translation>Noch einmal (R)</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Pause (P)</source>
        <translation>Pause (P)</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>Mute (M)</source>
        <translation>Ton aus (M)</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Das Spielfeld</translation>
    </message>
    <message>
        <source>Vents</source>
        <translation>Schächte</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Reach the exit</source>
        <translation>Erreiche den Ausgang</translation>
    </message>
    <message>
        <source>Remember the bombs</source>
        <translation>Merk dir die Bomben</translation>
    </message>
    <message>
        <source>Collect coins</source>
        <translation>Sammle Münzen</translation>
    </message>
    <message>
        <source>Jump between vents</source>
        <translation>Spring von Schacht zu Schacht</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Level clear!</source>
        <translation>Level geschafft!</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal spielen</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>bombs show for %1 s</source>
        <translation>Bomben sind %1 s zu sehen</translation>
    </message>
    <message>
        <source>preview %1 s</source>
        <translation>Vorschau %1 s</translation>
    </message>
    <message>
        <source>Remember the bombs!</source>
        <translation>Merk dir die Bomben!</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Mach dich bereit!</translation>
    </message>
    <message>
        <source>Tap to skip.</source>
        <translation>Tippe, um gleich zu starten.</translation>
    </message>
    <message>
        <source>Press a key to skip.</source>
        <translation>Drück eine Taste, um gleich zu starten.</translation>
    </message>
    <message>
        <source>Tap to try again.</source>
        <translation>Tippe für einen neuen Versuch.</translation>
    </message>
    <message>
        <source>Press a key to try again.</source>
        <translation>Drück eine Taste für einen neuen Versuch.</translation>
    </message>
    <message>
        <source>Swipe, drag the hero or use the pad</source>
        <translation>Wische, zieh die Figur oder nimm das Steuerkreuz</translation>
    </message>
    <message>
        <source>Jump to vent</source>
        <translation>Spring zu Schacht</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>0: more</source>
        <translation>0: mehr</translation>
    </message>
    <message>
        <source>Exit reached</source>
        <translation>Ausgang erreicht</translation>
    </message>
    <message>
        <source>Coins: %1 × 100</source>
        <translation>Münzen: %1 × 100</translation>
    </message>
    <message>
        <source>Moves: %1 × 5</source>
        <translation>Schritte: %1 × 5</translation>
    </message>
    <message>
        <source>Seconds: %1 × 2</source>
        <translation>Sekunden: %1 × 2</translation>
    </message>
    <message>
        <source>Difficulty: %1</source>
        <translation>Schwierigkeit: %1</translation>
    </message>
    <message>
        <source>Preview: %1 s</source>
        <translation>Vorschau: %1 s</translation>
    </message>
    <message>
        <source>This level needs a newer LevelCrafter.</source>
        <translation>Dieses Level braucht ein neueres LevelCrafter.</translation>
    </message>
    <message>
        <source>This page is damaged, or this browser cannot run WebAssembly.</source>
        <translation>Diese Seite ist beschädigt, oder dieser Browser kann kein WebAssembly ausführen.</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Red keys</source>
        <translation>Rote Schlüssel</translation>
    </message>
    <message>
        <source>Blue keys</source>
        <translation>Blaue Schlüssel</translation>
    </message>
    <message>
        <source>Green keys</source>
        <translation>Grüne Schlüssel</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Undo (Z); hold to rewind</source>
        <translation>Rückgängig (Z); halten zum Zurückspulen</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Redo (Y)</source>
        <translation>Wiederholen (Y)</translation>
    </message>
    <message>
        <source>Push a crate onto every target</source>
        <translation>Schieb auf jedes Zielfeld eine Kiste</translation>
    </message>
    <message>
        <source>Only crates fill pits</source>
        <translation>Nur Kisten füllen Gruben</translation>
    </message>
    <message>
        <source>Cracked floor holds once</source>
        <translation>Rissiger Boden hält nur einmal</translation>
    </message>
    <message>
        <source>A key opens one door of its colour</source>
        <translation>Ein Schlüssel öffnet eine Tür seiner Farbe</translation>
    </message>
    <message>
        <source>Opens with the last coin</source>
        <translation>Öffnet sich mit der letzten Münze</translation>
    </message>
    <message>
        <source>Plates hold gates open</source>
        <translation>Platten halten Gitter offen</translation>
    </message>
    <message>
        <source>Switches raise and lower blocks</source>
        <translation>Schalter heben und senken Blöcke</translation>
    </message>
    <message>
        <source>Ice keeps you sliding</source>
        <translation>Auf Eis rutschst du weiter</translation>
    </message>
    <message>
        <source>Belts carry you</source>
        <translation>Bänder tragen dich</translation>
    </message>
    <message>
        <source>Keep out of the beams</source>
        <translation>Meide die Strahlen</translation>
    </message>
    <message>
        <source>Wakes when you move</source>
        <translation>Erwacht, wenn du losgehst</translation>
    </message>
    <message>
        <source>You undid a move on a level with hidden bombs, so this run is not ranked.</source>
        <translation>Du hast in einem Level mit versteckten Bomben einen Schritt zurückgenommen, daher wird dieser Lauf nicht gewertet.</translation>
    </message>
    <message>
        <source>Arrows or WASD: move · Z: undo · R: retry</source>
        <translation>Pfeile oder WASD: gehen · Z: rückgängig · R: noch einmal</translation>
    </message>
    <message>
        <source>The clock waits for your next tap.</source>
        <translation>Die Uhr wartet, bis du wieder tippst.</translation>
    </message>
    <message>
        <source>The clock waits for your next key.</source>
        <translation>Die Uhr wartet auf deine nächste Taste.</translation>
    </message>
    <message>
        <source>Undo, or retry.</source>
        <translation>Nimm den Schritt zurück oder fang neu an.</translation>
    </message>
    <message>
        <source>Z: undo · R: retry</source>
        <translation>Z: rückgängig · R: noch einmal</translation>
    </message>
    <message>
        <source>Use Retry to start again.</source>
        <translation>Mit „Noch einmal“ fängst du neu an.</translation>
    </message>
    <message>
        <source>R: retry</source>
        <translation>R: noch einmal</translation>
    </message>
    <message>
        <source>Undo, or tap to try again.</source>
        <translation>Nimm den Schritt zurück oder tippe für einen neuen Versuch.</translation>
    </message>
    <message>
        <source>Z: undo · any other key: retry</source>
        <translation>Z: rückgängig · andere Taste: noch einmal</translation>
    </message>
    <message>
        <source>Puzzle solved</source>
        <translation>Rätsel gelöst</translation>
    </message>
    <message>
        <source>Targets: %1 × 500</source>
        <translation>Zielfelder: %1 × 500</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Help (H)</source>
        <translation>Hilfe (H)</translation>
    </message>
    <message>
        <source>LevelCrafter</source>
        <translation>LevelCrafter</translation>
    </message>
    <message>
        <source>See the ending</source>
        <translation>Das Ende ansehen</translation>
    </message>
    <message>
        <source>Community levels</source>
        <translation>Community-Level</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Race a ghost</source>
        <translation>Gegen einen Geist antreten</translation>
    </message>
    <message>
        <source>Open in LevelCrafter</source>
        <translation>In LevelCrafter öffnen</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Share your run</source>
        <translation>Teile deinen Lauf</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>Dein Ergebnis</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Save replay</source>
        <translation>Replay speichern</translation>
    </message>
    <message>
        <source>Paste a result, or open a replay file</source>
        <translation>Füge ein Ergebnis ein oder öffne eine Replay-Datei</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Antreten</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>That run was made on another level, or another version of it.</source>
        <translation>Dieser Lauf stammt von einem anderen Level oder einer anderen Fassung davon.</translation>
    </message>
    <message>
        <source>This holds no result and no replay.</source>
        <translation>Das enthält weder ein Ergebnis noch ein Replay.</translation>
    </message>
    <message>
        <source>That is cut short or damaged. Copy all of it again.</source>
        <translation>Das ist abgeschnitten oder beschädigt. Kopiere alles noch einmal.</translation>
    </message>
    <message>
        <source>That file is over the limit of 32 MiB.</source>
        <translation>Diese Datei überschreitet die Grenze von 32 MiB.</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>Bestwert %1</translation>
    </message>
    <message>
        <source>You race the ghost of %1.</source>
        <translation>Du trittst gegen den Geist von %1 an.</translation>
    </message>
    <message>
        <source>A player</source>
        <translation>Jemand</translation>
    </message>
    <message>
        <source>Retry, pause, mute, help</source>
        <translation>Noch einmal, Pause, Stumm, Hilfe</translation>
    </message>
    <message>
        <source>Retry, pause, help</source>
        <translation>Noch einmal, Pause, Hilfe</translation>
    </message>
    <message>
        <source>The buttons at the top</source>
        <translation>Die Knöpfe oben</translation>
    </message>
    <message>
        <source>Arrows and Enter</source>
        <translation>Pfeile und Eingabetaste</translation>
    </message>
    <message>
        <source>Cross and A</source>
        <translation>Steuerkreuz und A</translation>
    </message>
    <message>
        <source>Tap it</source>
        <translation>Antippen</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Wähle ein Level</translation>
    </message>
    <message>
        <source>Gold!</source>
        <translation>Gold!</translation>
    </message>
    <message>
        <source>Silver!</source>
        <translation>Silber!</translation>
    </message>
    <message>
        <source>Bronze!</source>
        <translation>Bronze!</translation>
    </message>
    <message>
        <source>A new best! It was %1.</source>
        <translation>Neuer Bestwert! Vorher: %1.</translation>
    </message>
    <message>
        <source>Your best is %1.</source>
        <translation>Dein Bestwert ist %1.</translation>
    </message>
    <message>
        <source>You beat the ghost.</source>
        <translation>Du hast den Geist geschlagen.</translation>
    </message>
    <message>
        <source>The ghost made %1.</source>
        <translation>Der Geist hat %1 erreicht.</translation>
    </message>
    <message>
        <source>LB: undo · Y: retry</source>
        <translation>LB: rückgängig · Y: noch einmal</translation>
    </message>
    <message>
        <source>Y: retry</source>
        <translation>Y: noch einmal</translation>
    </message>
    <message>
        <source>%1 won “%2”: %3</source>
        <translation>%1 hat „%2“ gewonnen: %3</translation>
    </message>
    <message>
        <source>Copied. Send it to the level&apos;s author, or to a friend.</source>
        <translation>Kopiert. Schick es dem Autor des Levels oder an Freunde.</translation>
    </message>
    <message>
        <source>The result is selected. Copy it from there.</source>
        <translation>Das Ergebnis ist markiert. Kopiere es von dort.</translation>
    </message>
    <message>
        <source>Beat the dragon to win</source>
        <translation>Besiege den Drachen, um zu gewinnen</translation>
    </message>
    <message>
        <source>Walk into an enemy to strike it</source>
        <translation>Lauf in einen Gegner, um ihn zu schlagen</translation>
    </message>
    <message>
        <source>Heals you when you are hurt</source>
        <translation>Heilt dich, wenn du verletzt bist</translation>
    </message>
    <message>
        <source>Gear makes every fight cheaper</source>
        <translation>Ausrüstung macht jeden Kampf leichter</translation>
    </message>
    <message>
        <source>Leads to its partner</source>
        <translation>Führt zu seinem Gegenstück</translation>
    </message>
    <message>
        <source>Gives gear, and heals</source>
        <translation>Gibt Ausrüstung und heilt</translation>
    </message>
    <message>
        <source>Trades health for strength</source>
        <translation>Tauscht Leben gegen Stärke</translation>
    </message>
    <message>
        <source>Wakes and follows</source>
        <translation>Wacht auf und folgt dir</translation>
    </message>
    <message>
        <source>Shows only when you are next to it</source>
        <translation>Zeigt sich erst, wenn du daneben stehst</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Hero&apos;s level</source>
        <translation>Stufe des Helden</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>You ran out of health.</source>
        <translation>Dein Leben ist aufgebraucht.</translation>
    </message>
    <message>
        <source>No free way leads on. Open a door or fight.</source>
        <translation>Kein freier Weg führt weiter. Öffne eine Tür oder kämpfe.</translation>
    </message>
    <message>
        <source>This enemy has %1 of %2 health, and hits you for %3 to %4.</source>
        <translation>Dieser Gegner hat %1 von %2 Leben und trifft dich mit %3 bis %4.</translation>
    </message>
    <message>
        <source>Experience: %1 of %2. A new level heals you.</source>
        <translation>Erfahrung: %1 von %2. Eine neue Stufe heilt dich.</translation>
    </message>
    <message>
        <source>Arrows or WASD</source>
        <translation>Pfeile oder WASD</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Stick or cross</source>
        <translation>Stick oder Steuerkreuz</translation>
    </message>
    <message>
        <source>Tap where to go, swipe or use the pad</source>
        <translation>Tippe auf das Ziel, wische oder nimm das Steuerkreuz</translation>
    </message>
    <message>
        <source>The round button</source>
        <translation>Der runde Knopf</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Enemies beaten</source>
        <translation>Besiegte Gegner</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>You won every level. Thank you for playing!</source>
        <translation>Du hast alle Level gewonnen. Danke fürs Spielen!</translation>
    </message>
    <message>
        <source>Levels won: %1 of %2</source>
        <translation>Gewonnene Level: %1 von %2</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Abschließen</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Maze %1×%1</source>
        <translation>Labyrinth %1×%1</translation>
    </message>
    <message>
        <source>Throws you high</source>
        <translation>Schleudert dich hoch</translation>
    </message>
    <message>
        <source>Jump up through it</source>
        <translation>Spring von unten hindurch</translation>
    </message>
    <message>
        <source>Falls soon after you step on it</source>
        <translation>Fällt kurz nach dem Betreten</translation>
    </message>
    <message>
        <source>A run-up on ice makes a long jump</source>
        <translation>Anlauf auf Eis ergibt einen weiten Sprung</translation>
    </message>
    <message>
        <source>Climb with Up and Down</source>
        <translation>Klettere mit Hoch und Runter</translation>
    </message>
    <message>
        <source>A death goes back here</source>
        <translation>Nach einem Tod geht es hier weiter</translation>
    </message>
    <message>
        <source>Land on it to bounce</source>
        <translation>Lande darauf, um abzuprallen</translation>
    </message>
    <message>
        <source>A shot can be bounced on</source>
        <translation>Von einem Geschoss kannst du abspringen</translation>
    </message>
    <message>
        <source>Kill on touch</source>
        <translation>Tödlich bei Berührung</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>Collected</source>
        <translation>Gesammelt</translation>
    </message>
    <message>
        <source>Lava burns.</source>
        <translation>Lava brennt.</translation>
    </message>
    <message>
        <source>An enemy got you.</source>
        <translation>Ein Gegner hat dich erwischt.</translation>
    </message>
    <message>
        <source>You were crushed.</source>
        <translation>Du wurdest zerquetscht.</translation>
    </message>
    <message>
        <source>You fell.</source>
        <translation>Du bist abgestürzt.</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Die Zeit ist um.</translation>
    </message>
    <message>
        <source>Spikes are sharp.</source>
        <translation>Stacheln sind spitz.</translation>
    </message>
    <message>
        <source>A shot got you.</source>
        <translation>Ein Geschoss hat dich erwischt.</translation>
    </message>
    <message>
        <source>Collect everything</source>
        <translation>Alles sammeln</translation>
    </message>
    <message>
        <source>Reach the goal</source>
        <translation>Erreiche das Ziel</translation>
    </message>
    <message>
        <source>Jump twice more in the air</source>
        <translation>Springe in der Luft noch zweimal</translation>
    </message>
    <message>
        <source>Space, ↑ or W</source>
        <translation>Leertaste, ↑ oder W</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Laufen</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>Klettern</translation>
    </message>
    <message>
        <source>That was a bomb.</source>
        <translation>Das war eine Bombe.</translation>
    </message>
    <message>
        <source>The monster got you.</source>
        <translation>Das Monster hat dich erwischt.</translation>
    </message>
    <message>
        <source>The saw got you.</source>
        <translation>Die Säge hat dich erwischt.</translation>
    </message>
    <message>
        <source>The fire got you.</source>
        <translation>Das Feuer hat dich erwischt.</translation>
    </message>
    <message>
        <source>You fell into a pit.</source>
        <translation>Du bist in eine Grube gefallen.</translation>
    </message>
    <message>
        <source>The beam got you.</source>
        <translation>Der Strahl hat dich erwischt.</translation>
    </message>
    <message>
        <source>The chaser got you.</source>
        <translation>Der Verfolger hat dich erwischt.</translation>
    </message>
    <message>
        <source>A: vent 1 · X: renumber</source>
        <translation>A: Schacht 1 · X: neu nummerieren</translation>
    </message>
    <message>
        <source>The curved arrows</source>
        <translation>Die gebogenen Pfeile</translation>
    </message>
    <message>
        <source>Undo and redo; hold to rewind</source>
        <translation>Rückgängig und wiederholen; halten zum Zurückspulen</translation>
    </message>
    <message>
        <source>Lighter ground is where you have been.</source>
        <translation>Auf hellerem Boden warst du schon.</translation>
    </message>
    <message>
        <source>Reach the flag in the bottom right corner</source>
        <translation>Erreiche die Flagge unten rechts</translation>
    </message>
    <message>
        <source>Use the stick, or drag on the maze</source>
        <translation>Nimm den Stick oder ziehe über das Labyrinth</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>The community server does not answer. Try again later.</source>
        <translation>Der Community-Server antwortet nicht. Versuch es später noch einmal.</translation>
    </message>
    <message>
        <source>The community server says: %1</source>
        <translation>Der Community-Server meldet: %1</translation>
    </message>
    <message>
        <source>No level was found. Try other words.</source>
        <translation>Kein Level gefunden. Versuch es mit anderen Wörtern.</translation>
    </message>
    <message>
        <source>Nobody is on the leaderboard yet.</source>
        <translation>Noch steht niemand auf der Bestenliste.</translation>
    </message>
    <message>
        <source>This player has no community server.</source>
        <translation>Dieser Player hat keinen Community-Server.</translation>
    </message>
    <message>
        <source>This holds no share code.</source>
        <translation>Das enthält keinen Levelcode.</translation>
    </message>
    <message>
        <source>This level is not finished, or is damaged.</source>
        <translation>Dieses Level ist unfertig oder beschädigt.</translation>
    </message>
    <message>
        <source>Your nickname</source>
        <translation>Dein Spitzname</translation>
    </message>
    <message>
        <source>Your hero</source>
        <translation>Dein Held</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Type another code</source>
        <translation>Anderen Code eingeben</translation>
    </message>
    <message>
        <source>Change your hero</source>
        <translation>Helden wechseln</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Your own level</source>
        <translation>Dein Level</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Your levels</source>
        <translation>Deine Level</translation>
    </message>
    <message>
        <source>A win gives 50 to 100 points, by your place on that level.</source>
        <translation>Ein Sieg bringt 50 bis 100 Punkte, je nach deinem Platz im Level.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>The level&apos;s name</source>
        <translation>Der Name des Levels</translation>
    </message>
    <message>
        <source>Undo (Z)</source>
        <translation>Rückgängig (Z)</translation>
    </message>
    <message>
        <source>Size and drafts</source>
        <translation>Größe und Entwürfe</translation>
    </message>
    <message>
        <source>The board. Arrows move, Space paints, Delete erases.</source>
        <translation>Das Spielfeld. Pfeile bewegen, die Leertaste malt, Entf radiert.</translation>
    </message>
    <message>
        <source>Show the route</source>
        <translation>Route zeigen</translation>
    </message>
    <message>
        <source>Show the route (R)</source>
        <translation>Route zeigen (R)</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>More tiles</source>
        <translation>Weitere Kacheln</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Erase (E, or the right button)</source>
        <translation>Radieren (E oder die rechte Maustaste)</translation>
    </message>
    <message>
        <source>Play (P)</source>
        <translation>Spielen (P)</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>Schmaler</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>Breiter</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Niedriger</translation>
    </message>
    <message>
        <source>Taller</source>
        <translation>Höher</translation>
    </message>
    <message>
        <source>Seconds to see the bombs</source>
        <translation>Sekunden mit sichtbaren Bomben</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Kürzer</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Länger</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Spielfeld leeren</translation>
    </message>
    <message>
        <source>Your drafts</source>
        <translation>Deine Entwürfe</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Neues Level</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Paste a share code, a link or a race invitation</source>
        <translation>Füge einen Levelcode, einen Link oder eine Einladung zum Rennen ein</translation>
    </message>
    <message>
        <source>Join the race</source>
        <translation>Mitrennen</translation>
    </message>
    <message>
        <source>Nickname</source>
        <translation>Spitzname</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Einladung</translation>
    </message>
    <message>
        <source>Smaller maze</source>
        <translation>Kleineres Labyrinth</translation>
    </message>
    <message>
        <source>Larger maze</source>
        <translation>Größeres Labyrinth</translation>
    </message>
    <message>
        <source>Start the race</source>
        <translation>Rennen starten</translation>
    </message>
    <message>
        <source>Back to the maze</source>
        <translation>Zurück ins Labyrinth</translation>
    </message>
    <message>
        <source>Leave the race</source>
        <translation>Rennen verlassen</translation>
    </message>
    <message>
        <source>Name a room. Everyone who types the same name races together.</source>
        <translation>Nenne einen Raum. Alle, die denselben Namen eingeben, rennen zusammen.</translation>
    </message>
    <message>
        <source>Share your level</source>
        <translation>Teile dein Level</translation>
    </message>
    <message>
        <source>The whole level is in this link. The studio opens it too.</source>
        <translation>Das ganze Level steckt in diesem Link. Auch das Studio öffnet ihn.</translation>
    </message>
    <message>
        <source>The link</source>
        <translation>Der Link</translation>
    </message>
    <message>
        <source>Join this race?</source>
        <translation>Bei diesem Rennen mitmachen?</translation>
    </message>
    <message>
        <source>That server will see your nickname and your network address.</source>
        <translation>Dieser Server sieht deinen Spitznamen und deine Netzwerkadresse.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Make a puzzle</source>
        <translation>Ein Rätsel bauen</translation>
    </message>
    <message>
        <source>Remix</source>
        <translation>Remixen</translation>
    </message>
    <message>
        <source>The host is busy. Try again in a moment.</source>
        <translation>Der Gastgeber ist ausgelastet. Versuche es gleich noch einmal.</translation>
    </message>
    <message>
        <source>The host does not answer. Check that you are on the club&apos;s network.</source>
        <translation>Der Gastgeber antwortet nicht. Prüfe, ob du im Netzwerk des Clubs bist.</translation>
    </message>
    <message>
        <source>This club has closed, or has another code now.</source>
        <translation>Dieser Club ist beendet oder hat jetzt einen anderen Code.</translation>
    </message>
    <message>
        <source>Open the club at the address that the host shows.</source>
        <translation>Öffne den Club unter der Adresse, die der Gastgeber zeigt.</translation>
    </message>
    <message>
        <source>Type a nickname first.</source>
        <translation>Gib zuerst einen Spitznamen ein.</translation>
    </message>
    <message>
        <source>The host has no record of you any more. Join again.</source>
        <translation>Der Gastgeber hat keine Daten mehr von dir. Tritt neu bei.</translation>
    </message>
    <message>
        <source>The host has removed you from this club.</source>
        <translation>Der Gastgeber hat dich aus diesem Club entfernt.</translation>
    </message>
    <message>
        <source>The host has locked this club, so nobody new can join.</source>
        <translation>Der Club ist gesperrt. Niemand kann neu beitreten.</translation>
    </message>
    <message>
        <source>This club is full.</source>
        <translation>Dieser Club ist voll.</translation>
    </message>
    <message>
        <source>This level is no longer in the club&apos;s pack.</source>
        <translation>Dieses Level ist nicht mehr im Paket des Clubs.</translation>
    </message>
    <message>
        <source>This board is in the pack already, or has been handed in.</source>
        <translation>Dieses Spielfeld ist schon im Paket oder wurde schon abgegeben.</translation>
    </message>
    <message>
        <source>You have handed in as many levels as you can for now.</source>
        <translation>Mehr Level kannst du im Moment nicht abgeben.</translation>
    </message>
    <message>
        <source>You have sent as many runs as a club keeps.</source>
        <translation>Mehr Läufe von dir speichert ein Club nicht.</translation>
    </message>
    <message>
        <source>This is too large to send.</source>
        <translation>Das ist zu groß zum Senden.</translation>
    </message>
    <message>
        <source>Win your level before you hand it in.</source>
        <translation>Gewinne dein Level, bevor du es abgibst.</translation>
    </message>
    <message>
        <source>The host refused this: %1</source>
        <translation>Der Gastgeber hat das abgewiesen: %1</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>%1 to send</source>
        <translation>%1 zu senden</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Round result</source>
        <translation>Rundenergebnis</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinden…</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>The host has not opened the race.</source>
        <translation>Das Rennen ist noch nicht geöffnet.</translation>
    </message>
    <message>
        <source>New level: %1</source>
        <translation>Neues Level: %1</translation>
    </message>
    <message>
        <source>Your nickname is now %1</source>
        <translation>Du heißt jetzt %1</translation>
    </message>
    <message>
        <source>The race is open!</source>
        <translation>Das Rennen ist geöffnet!</translation>
    </message>
    <message>
        <source>The race is closed.</source>
        <translation>Das Rennen ist geschlossen.</translation>
    </message>
    <message>
        <source>Kept until the host is back.</source>
        <translation>Gespeichert, bis der Gastgeber zurück ist.</translation>
    </message>
    <message>
        <source>Handed in. Thank you!</source>
        <translation>Abgegeben. Danke!</translation>
    </message>
    <message>
        <source>Accepted! It is in the club&apos;s pack.</source>
        <translation>Angenommen! Es ist im Paket des Clubs.</translation>
    </message>
    <message>
        <source>Declined. Change it, and hand it in again.</source>
        <translation>Abgelehnt. Ändere es und gib es noch einmal ab.</translation>
    </message>
    <message>
        <source>Declined: %1</source>
        <translation>Abgelehnt: %1</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>Angenommen: %1</translation>
    </message>
    <message>
        <source>Place %1 · %2 points</source>
        <translation>Platz %1 · %2 Punkte</translation>
    </message>
    <message>
        <source>Win a level to get points</source>
        <translation>Siege bringen Punkte</translation>
    </message>
    <message>
        <source>%1 here</source>
        <translation>%1 hier</translation>
    </message>
    <message>
        <source>Open now!</source>
        <translation>Jetzt offen!</translation>
    </message>
    <message>
        <source>Not open</source>
        <translation>Nicht offen</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>Weiter mit</translation>
    </message>
    <message>
        <source>You won every level!</source>
        <translation>Alles gewonnen!</translation>
    </message>
    <message>
        <source>Now make your own</source>
        <translation>Bau dein eigenes</translation>
    </message>
    <message>
        <source>Not sent yet</source>
        <translation>Noch nicht gesendet</translation>
    </message>
    <message>
        <source>With the host</source>
        <translation>Beim Gastgeber</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgewiesen</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Späher</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Ritter</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Zauberer</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>Astronaut</translation>
    </message>
    <message>
        <source>Ninja</source>
        <translation>Ninja</translation>
    </message>
    <message>
        <source>Join the club</source>
        <translation>Dem Club beitreten</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>No win yet. Be the first!</source>
        <translation>Noch kein Sieg. Leg los!</translation>
    </message>
    <message>
        <source>Timed round!</source>
        <translation>Runde auf Zeit!</translation>
    </message>
    <message>
        <source>The round is over</source>
        <translation>Die Runde ist vorbei</translation>
    </message>
    <message>
        <source>Your best win counts. Try as often as you like.</source>
        <translation>Dein bester Sieg zählt. Spiele, so oft du willst.</translation>
    </message>
    <message>
        <source>No win this time.</source>
        <translation>Diesmal kein Sieg.</translation>
    </message>
    <message>
        <source>Your place in the round: %1</source>
        <translation>Dein Platz in der Runde: %1</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Wird gesendet…</translation>
    </message>
    <message>
        <source>Your place on this level: %1</source>
        <translation>Dein Platz in diesem Level: %1</translation>
    </message>
    <message>
        <source>The host has your run.</source>
        <translation>Der Gastgeber hat deinen Lauf.</translation>
    </message>
    <message>
        <source>You have %1 drafts. Delete one first.</source>
        <translation>Du hast %1 Entwürfe. Lösche zuerst einen.</translation>
    </message>
    <message>
        <source>From %1 to %2 cells a side.</source>
        <translation>Von %1 bis %2 Felder je Seite.</translation>
    </message>
    <message>
        <source>My puzzle</source>
        <translation>Mein Rätsel</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Really?</source>
        <translation>Wirklich?</translation>
    </message>
    <message>
        <source>This browser does not keep your draft. It lasts until the page closes.</source>
        <translation>Dieser Browser speichert deinen Entwurf nur, bis die Seite geschlossen wird.</translation>
    </message>
    <message>
        <source>First win this board yourself: press Play.</source>
        <translation>Gewinne es zuerst selbst: Drücke „Spielen“.</translation>
    </message>
    <message>
        <source>This editor takes boards of %1 to %2 cells a side. Open this level in LevelCrafter.</source>
        <translation>Dieser Editor kann Spielfelder mit %1 bis %2 Feldern je Seite bearbeiten. Öffne dieses Level in LevelCrafter.</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nicht fertig</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Nicht lösbar</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Lösbar</translation>
    </message>
    <message>
        <source>Winnable in 1 move</source>
        <translation>Lösbar in 1 Schritt</translation>
    </message>
    <message>
        <source>Winnable in %1 moves</source>
        <translation>Lösbar in %1 Schritten</translation>
    </message>
    <message>
        <source>You have won it yourself.</source>
        <translation>Du hast es selbst gewonnen.</translation>
    </message>
    <message>
        <source>Now play it and win.</source>
        <translation>Spiele es jetzt und gewinne.</translation>
    </message>
    <message>
        <source>The search ended without an answer. Win it yourself to prove it.</source>
        <translation>Die Suche fand keine Antwort. Gewinne es selbst, um es zu beweisen.</translation>
    </message>
    <message>
        <source>The first to the flag wins.</source>
        <translation>Wer zuerst an der Flagge ist, gewinnt.</translation>
    </message>
    <message>
        <source>Maze race</source>
        <translation>Labyrinthrennen</translation>
    </message>
    <message>
        <source>The room is full, or locked.</source>
        <translation>Der Raum ist voll oder gesperrt.</translation>
    </message>
    <message>
        <source>The server has no space for another room. Try again later.</source>
        <translation>Der Server hat keinen Platz für einen weiteren Raum. Versuch es später noch einmal.</translation>
    </message>
    <message>
        <source>There is no such room. Ask the host for a new invitation.</source>
        <translation>Diesen Raum gibt es nicht. Bitte den Gastgeber um eine neue Einladung.</translation>
    </message>
    <message>
        <source>The server runs another version of the race.</source>
        <translation>Auf dem Server läuft eine andere Version des Rennens.</translation>
    </message>
    <message>
        <source>Your place was taken over from another window.</source>
        <translation>Dein Platz wurde von einem anderen Fenster übernommen.</translation>
    </message>
    <message>
        <source>The host has left, so the race is over.</source>
        <translation>Der Gastgeber ist gegangen, daher ist das Rennen vorbei.</translation>
    </message>
    <message>
        <source>The server was stopped, so the race is over.</source>
        <translation>Der Server wurde beendet, daher ist das Rennen vorbei.</translation>
    </message>
    <message>
        <source>That is not an invitation. One looks like %1.</source>
        <translation>Das ist keine Einladung. Eine sieht so aus: %1.</translation>
    </message>
    <message>
        <source>A secure page cannot reach a ws:// address. Ask the host for the address of their own page.</source>
        <translation>Eine sichere Seite kann keine ws://-Adresse erreichen. Bitte den Gastgeber um die Adresse seiner eigenen Seite.</translation>
    </message>
    <message>
        <source>The race could not be reached. Check the invitation, and that you are on the host’s network.</source>
        <translation>Das Rennen ist nicht erreichbar. Prüfe die Einladung und ob du im Netzwerk des Gastgebers bist.</translation>
    </message>
    <message>
        <source>What answered at that address is not a LevelCrafter race.</source>
        <translation>Was unter dieser Adresse geantwortet hat, ist kein LevelCrafter-Rennen.</translation>
    </message>
    <message>
        <source>The connection to the race was lost. The host may have gone.</source>
        <translation>Die Verbindung zum Rennen ist abgebrochen. Vielleicht ist der Gastgeber gegangen.</translation>
    </message>
    <message>
        <source>The invitation is copied. Send it to the others.</source>
        <translation>Die Einladung ist kopiert. Schick sie den anderen.</translation>
    </message>
    <message>
        <source>The next maze comes in %1 s.</source>
        <translation>Das nächste Labyrinth kommt in %1 s.</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Trete bei…</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Verbinde neu…</translation>
    </message>
    <message>
        <source>Your place and your wins are kept for you.</source>
        <translation>Dein Platz und deine Siege bleiben dir erhalten.</translation>
    </message>
    <message>
        <source>The race is over</source>
        <translation>Das Rennen ist vorbei</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Getrennt</translation>
    </message>
    <message>
        <source>Could not join</source>
        <translation>Beitritt fehlgeschlagen</translation>
    </message>
    <message>
        <source>Waiting for %1 to start the race.</source>
        <translation>Warte darauf, dass %1 das Rennen startet.</translation>
    </message>
    <message>
        <source>Waiting for the host.</source>
        <translation>Warte auf den Gastgeber.</translation>
    </message>
    <message>
        <source>Start when everyone is here.</source>
        <translation>Starte, wenn alle da sind.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>The race goes on.</source>
        <translation>Das Rennen läuft weiter.</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Die Zeit ist um</translation>
    </message>
    <message>
        <source>Nobody reached the flag.</source>
        <translation>Niemand hat die Flagge erreicht.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>At the flag in %1.</source>
        <translation>In %1 an der Flagge.</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Los!</translation>
    </message>
    <message>
        <source>The round ends in %1 s.</source>
        <translation>Die Runde endet in %1 s.</translation>
    </message>
    <message>
        <source>A room’s name is 1 to 40 letters from A to Z, digits, hyphens and underscores.</source>
        <translation>Ein Raumname besteht aus 1 bis 40 Buchstaben von A bis Z, Ziffern, Binde- und Unterstrichen.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>The link is selected. Copy it from there.</source>
        <translation>Der Link ist markiert. Kopiere ihn von dort.</translation>
    </message>
    <message>
        <source>Your run began before the round, and will not count in it.</source>
        <translation>Dein Lauf begann vor der Runde und zählt dort nicht.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu starten</translation>
    </message>
</context>
<context>
    <name>PendingResults</name>
    <message>
        <source>What you played is safe, and goes into the library as soon as it can. %1</source>
        <translation>Was du gespielt hast, ist sicher und kommt so bald wie möglich in die Bibliothek. %1</translation>
    </message>
    <message>
        <source>What you played is not saved yet, and is lost if you quit before it is. %1 %2</source>
        <translation>Was du gespielt hast, ist noch nicht gespeichert und geht verloren, wenn du vorher beendest. %1 %2</translation>
    </message>
    <message>
        <source>This library has no folder.</source>
        <translation>Diese Bibliothek hat keinen Ordner.</translation>
    </message>
</context>
<context>
    <name>Platformer</name>
    <message>
        <source>The player has no room at the start. Leave two free cells, one above the other.</source>
        <translation>Der Spieler hat am Start keinen Platz. Lass zwei Felder übereinander frei.</translation>
    </message>
    <message>
        <source>There is no start. Place one.</source>
        <translation>Es gibt keinen Start. Setze einen.</translation>
    </message>
    <message>
        <source>There are %1 starts. Keep one.</source>
        <translation>Es gibt %1 Starts. Behalte einen.</translation>
    </message>
    <message>
        <source>Nothing wins. Place a goal, or turn on “Collect everything”.</source>
        <translation>Nichts führt zum Sieg. Setze ein Ziel oder schalte „Alles sammeln“ ein.</translation>
    </message>
    <message>
        <source>There is nothing to collect. Place a coin or a goal.</source>
        <translation>Es gibt nichts zu sammeln. Setze eine Münze oder ein Ziel.</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4.</source>
        <translation>Das Spielfeld ist %1×%2, aber jede Seite muss %3 bis %4 messen.</translation>
    </message>
    <message numerus="yes">
        <source>The level has %n object(s) and moving thing(s), over the limit of %1.</source>
        <translation>
            <numerusform>Das Level hat %n Objekt oder bewegliches Ding, mehr als die erlaubten %1.</numerusform>
            <numerusform>Das Level hat %n Objekte und bewegliche Dinge, mehr als die erlaubten %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level holds at most %1 background pictures.</source>
        <translation>Ein Level fasst höchstens %1 Hintergrundbilder.</translation>
    </message>
    <message>
        <source>A level holds at most %1 objects and moving things.</source>
        <translation>Ein Level fasst höchstens %1 Objekte und bewegliche Dinge.</translation>
    </message>
    <message>
        <source>“%1” must be an object, but is “%2”.</source>
        <translation>„%1“ muss ein Objekt sein, ist aber „%2“.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>“%1” must be a number from %2 to %3, but is “%4”.</source>
        <translation>„%1“ muss eine Zahl von %2 bis %3 sein, ist aber „%4“.</translation>
    </message>
    <message>
        <source>“%1” must be a colour such as 43520, 0x00AA00 or #00aa00, but is “%2”.</source>
        <translation>„%1“ muss eine Farbe wie 43520, 0x00AA00 oder #00aa00 sein, ist aber „%2“.</translation>
    </message>
    <message>
        <source>“%1” must be true or false, but is “%2”.</source>
        <translation>„%1“ muss true oder false sein, ist aber „%2“.</translation>
    </message>
    <message>
        <source>“%1” must be one of %2, but is “%3”.</source>
        <translation>„%1“ muss eines von %2 sein, ist aber „%3“.</translation>
    </message>
    <message>
        <source>“%1” must be a list, but is “%2”.</source>
        <translation>„%1“ muss eine Liste sein, ist aber „%2“.</translation>
    </message>
    <message>
        <source>“%1” is over the limit of %2 points.</source>
        <translation>„%1“ überschreitet die Grenze von %2 Punkten.</translation>
    </message>
    <message>
        <source>The collectible type “%1” is not known. It counts as protein.</source>
        <translation>Die Sammelobjekt-Art „%1“ ist unbekannt. Sie zählt als Protein.</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Wolke</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Mountain</source>
        <translation>Berg</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>Busch</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Kristall</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>Berge</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Höhle</translation>
    </message>
    <message>
        <source>None</source>
        <comment>scenery</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>A solid block of any size.</source>
        <translation>Ein fester Block in beliebiger Größe.</translation>
    </message>
    <message>
        <source>A platform that carries the player. Drag its handles to shape its way.</source>
        <translation>Eine Plattform, die den Spieler trägt. Zieh an ihren Griffen, um ihren Weg zu formen.</translation>
    </message>
    <message>
        <source>Protein</source>
        <translation>Protein</translation>
    </message>
    <message>
        <source>Scores its value.</source>
        <translation>Bringt seinen Wert an Punkten.</translation>
    </message>
    <message>
        <source>Dumbbell</source>
        <translation>Hantel</translation>
    </message>
    <message>
        <source>Scores, and makes athletic jumps a quarter higher for 8 seconds.</source>
        <translation>Bringt Punkte und macht athletische Sprünge 8 Sekunden lang ein Viertel höher.</translation>
    </message>
    <message>
        <source>Badge</source>
        <translation>Abzeichen</translation>
    </message>
    <message>
        <source>An achievement that the player&apos;s profile keeps.</source>
        <translation>Ein Erfolg, der im Profil des Spielers bleibt.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The area that finishes the level.</source>
        <translation>Der Bereich, der das Level beendet.</translation>
    </message>
    <message>
        <source>Free start</source>
        <translation>Freier Start</translation>
    </message>
    <message>
        <source>A start that is not bound to a cell. It replaces the start tile.</source>
        <translation>Ein Start, der an kein Feld gebunden ist. Er ersetzt die Startkachel.</translation>
    </message>
    <message>
        <source>A picture in the background.</source>
        <translation>Ein Bild im Hintergrund.</translation>
    </message>
    <message>
        <source>The platformer has no object “%1”.</source>
        <translation>Das Jump ’n’ Run hat kein Objekt „%1“.</translation>
    </message>
    <message>
        <source>A level has only one start and one goal.</source>
        <translation>Ein Level hat nur einen Start und ein Ziel.</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>Jump ’n’ Run</translation>
    </message>
    <message>
        <source>Sky islands</source>
        <translation>Himmelsinseln</translation>
    </message>
    <message>
        <source>Athletic physics: moving platforms, protein and a flag.</source>
        <translation>Athletische Physik: bewegliche Plattformen, Protein und eine Flagge.</translation>
    </message>
    <message>
        <source>Lava cave</source>
        <translation>Lavahöhle</translation>
    </message>
    <message>
        <source>Classic physics: lava pits, and coins to take.</source>
        <translation>Klassische Physik: Lavagruben und Münzen zum Sammeln.</translation>
    </message>
    <message>
        <source>The platformer has no generator “%1”.</source>
        <translation>Das Jump ’n’ Run hat keinen Generator „%1“.</translation>
    </message>
    <message>
        <source>A generated level needs a board of at least %1×%2.</source>
        <translation>Ein erzeugtes Level braucht ein Spielfeld von mindestens %1×%2.</translation>
    </message>
    <message>
        <source>%1 of %2 collected, %3 s</source>
        <translation>%1 von %2 gesammelt, %3 s</translation>
    </message>
    <message>
        <source>Point at a place with room for the player to start from there.</source>
        <translation>Zeige auf eine Stelle mit Platz für den Spieler, um dort zu starten.</translation>
    </message>
    <message>
        <source>Input %1 is at tick %2, but the first tick is 1.</source>
        <translation>Eingabe %1 liegt bei Tick %2, aber der erste Tick ist 1.</translation>
    </message>
    <message>
        <source>Input %1 is at tick %2, which is not after the input before it.</source>
        <translation>Eingabe %1 liegt bei Tick %2 und damit nicht nach der vorigen Eingabe.</translation>
    </message>
    <message>
        <source>Input %1, at tick %2, must hold only the keys L, R and J, each at most once.</source>
        <translation>Eingabe %1 bei Tick %2 darf nur die Tasten L, R und J enthalten, jede höchstens einmal.</translation>
    </message>
    <message>
        <source>The replay is longer than the 2 hours that a run may last.</source>
        <translation>Das Replay ist länger als die 2 Stunden, die ein Lauf dauern darf.</translation>
    </message>
    <message>
        <source> px</source>
        <comment>pixels, after a number</comment>
        <translation> px</translation>
    </message>
    <message>
        <source>Collect everything</source>
        <translation>Alles sammeln</translation>
    </message>
    <message>
        <source>Every coin and collectible must be taken. With a goal, that opens it.</source>
        <translation>Jede Münze und jedes Sammelobjekt muss geholt werden. Gibt es ein Ziel, öffnet es sich dadurch.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Past it, the run is lost.</source>
        <translation>Danach ist der Lauf verloren.</translation>
    </message>
    <message>
        <source> s</source>
        <comment>seconds, after a number</comment>
        <translation> s</translation>
    </message>
    <message>
        <source>None</source>
        <comment>time limit</comment>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source> px/s</source>
        <comment>pixels a second, after a number</comment>
        <translation> px/s</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>How long it waits at each end.</source>
        <translation>Wie lange sie an jedem Ende wartet.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What the profile calls this achievement.</source>
        <translation>So heißt dieser Erfolg im Profil.</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Physik</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Athletic</source>
        <translation>Athletisch</translation>
    </message>
    <message>
        <source>Classic has one high jump and a wall all round. Athletic has a triple jump and a drop below.</source>
        <translation>Klassisch hat einen hohen Sprung und ringsum eine Wand. Athletisch hat einen Dreifachsprung und unten einen Abgrund.</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Kulisse</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>Anweisung</translation>
    </message>
    <message>
        <source>Shown as the level starts.</source>
        <translation>Wird zu Beginn des Levels gezeigt.</translation>
    </message>
    <message>
        <source>Centre x</source>
        <translation>Mitte x</translation>
    </message>
    <message>
        <source>Centre y</source>
        <translation>Mitte y</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Shuttle</source>
        <translation>Fähre</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Aufzug</translation>
    </message>
    <message>
        <source>Circling platform</source>
        <translation>Kreisende Plattform</translation>
    </message>
    <message>
        <source>Platform on a path</source>
        <translation>Plattform auf Pfad</translation>
    </message>
    <message>
        <source>The player dies on the first tick, whatever is pressed.</source>
        <translation>Der Spieler stirbt im ersten Tick, egal was gedrückt wird.</translation>
    </message>
    <message>
        <source>The search did not reach the goal.</source>
        <translation>Die Suche hat das Ziel nicht erreicht.</translation>
    </message>
    <message numerus="yes">
        <source>The search did not reach %n thing(s) to collect.</source>
        <translation>
            <numerusform>Die Suche hat %n Sammelobjekt nicht erreicht.</numerusform>
            <numerusform>Die Suche hat %n Sammelobjekte nicht erreicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>The best run found needs nearly all of the time limit.</source>
        <translation>Der beste gefundene Lauf braucht fast das ganze Zeitlimit.</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Open space.</source>
        <translation>Freier Raum.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Solid ground, wall or ceiling.</source>
        <translation>Fester Boden, Wand oder Decke.</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>Kills on touch.</source>
        <translation>Tötet bei Berührung.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Where the player begins, with a free cell above. Placing it moves the old one.</source>
        <translation>Hier beginnt der Spieler, mit einem freien Feld darüber. Neu setzen verschiebt den alten Start.</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Münze</translation>
    </message>
    <message>
        <source>Worth 100 points.</source>
        <translation>Bringt 100 Punkte.</translation>
    </message>
    <message>
        <source>Lava, horizontal</source>
        <translation>Lava, waagerecht</translation>
    </message>
    <message>
        <source>Sets off to the right and turns at walls.</source>
        <translation>Startet nach rechts und kehrt an Wänden um.</translation>
    </message>
    <message>
        <source>Lava, vertical</source>
        <translation>Lava, senkrecht</translation>
    </message>
    <message>
        <source>Sets off downward and turns at walls.</source>
        <translation>Startet nach unten und kehrt an Wänden um.</translation>
    </message>
    <message>
        <source>Lava, dripping</source>
        <translation>Lava, tropfend</translation>
    </message>
    <message>
        <source>Falls until it meets a wall, then starts again.</source>
        <translation>Fällt bis zu einer Wand und beginnt dann von vorn.</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Walks toward the player and never falls. Land on its head to defeat it.</source>
        <translation>Läuft auf den Spieler zu und fällt nie. Spring ihm auf den Kopf, um es zu besiegen.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Start and goals</source>
        <translation>Start und Ziele</translation>
    </message>
    <message>
        <source>Dangers</source>
        <translation>Gefahren</translation>
    </message>
    <message>
        <source>Take this danger away</source>
        <translation>Entferne diese Gefahr</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message numerus="yes">
        <source>Add %n stepping stone(s)</source>
        <translation>
            <numerusform>Setze %n Trittstein</numerusform>
            <numerusform>Setze %n Trittsteine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n spring(s)</source>
        <translation>
            <numerusform>Setze %n Sprungfeder</numerusform>
            <numerusform>Setze %n Sprungfedern</numerusform>
        </translation>
    </message>
    <message>
        <source>Make an opening</source>
        <translation>Schaffe einen Durchgang</translation>
    </message>
    <message>
        <source>Keep only this start</source>
        <translation>Behalte nur diesen Start</translation>
    </message>
    <message>
        <source>Make room for the player</source>
        <translation>Mach Platz für die Spielfigur</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Starte hier</translation>
    </message>
    <message>
        <source>Add a coin here</source>
        <translation>Setze hier eine Münze</translation>
    </message>
    <message>
        <source>Put the goal here</source>
        <translation>Setze das Ziel hierher</translation>
    </message>
    <message>
        <source>Raise the time limit to %1 s</source>
        <translation>Erhöhe das Zeitlimit auf %1 s</translation>
    </message>
    <message>
        <source>Add a switch here</source>
        <translation>Setze hier einen Schalter</translation>
    </message>
    <message>
        <source>Add the missing key here</source>
        <translation>Setze hier den fehlenden Schlüssel</translation>
    </message>
    <message>
        <source>Move what is out of reach</source>
        <translation>Verschiebe, was unerreichbar ist</translation>
    </message>
    <message>
        <source>Let this platform go further</source>
        <translation>Lass diese Plattform weiter fahren</translation>
    </message>
    <message>
        <source>Widen this gap</source>
        <translation>Verbreitere diese Lücke</translation>
    </message>
    <message>
        <source>Add spikes here</source>
        <translation>Setze hier Stacheln</translation>
    </message>
    <message>
        <source>Add lava here</source>
        <translation>Setze hier Lava</translation>
    </message>
    <message>
        <source>Add an enemy here</source>
        <translation>Setze hier einen Gegner</translation>
    </message>
    <message>
        <source>Add dripping lava here</source>
        <translation>Setze hier tropfende Lava</translation>
    </message>
    <message>
        <source>Add a hurdle here</source>
        <translation>Setze hier eine Hürde</translation>
    </message>
    <message>
        <source>Take this checkpoint away</source>
        <translation>Entferne diesen Checkpoint</translation>
    </message>
    <message>
        <source>Set the time limit to %1 s</source>
        <translation>Setze das Zeitlimit auf %1 s</translation>
    </message>
    <message>
        <source>Narrow this gap</source>
        <translation>Verkleinere diese Lücke</translation>
    </message>
    <message>
        <source>Make this ground firm</source>
        <translation>Mach diesen Boden fest</translation>
    </message>
    <message>
        <source>Add a checkpoint here</source>
        <translation>Setze hier einen Checkpoint</translation>
    </message>
    <message>
        <source>Take this coin away</source>
        <translation>Entferne diese Münze</translation>
    </message>
    <message>
        <source>Turn on “Collect everything”</source>
        <translation>Schalte „Alles sammeln“ ein</translation>
    </message>
    <message>
        <source>There is no red key, so no red door will open.</source>
        <translation>Es gibt keinen roten Schlüssel, also öffnet sich keine rote Tür.</translation>
    </message>
    <message>
        <source>There is no blue key, so no blue door will open.</source>
        <translation>Es gibt keinen blauen Schlüssel, also öffnet sich keine blaue Tür.</translation>
    </message>
    <message>
        <source>There is no green key, so no green door will open.</source>
        <translation>Es gibt keinen grünen Schlüssel, also öffnet sich keine grüne Tür.</translation>
    </message>
    <message>
        <source>There is no switch, so no block will move.</source>
        <translation>Es gibt keinen Schalter, also bewegt sich kein Block.</translation>
    </message>
    <message>
        <source>The last portal has no partner. Add another, or remove one.</source>
        <translation>Das letzte Portal hat kein Gegenstück. Setze noch eines oder entferne eines.</translation>
    </message>
    <message>
        <source>The player cannot come out of a portal without a free cell above or below it.</source>
        <translation>Ohne ein freies Feld darüber oder darunter kommt die Spielfigur nicht aus einem Portal heraus.</translation>
    </message>
    <message>
        <source>The player cannot stand at a checkpoint without a free cell above or below it.</source>
        <translation>Ohne ein freies Feld darüber oder darunter kann die Spielfigur nicht an einem Checkpoint stehen.</translation>
    </message>
    <message>
        <source>A sign has no text. Select it and type one.</source>
        <translation>Ein Schild hat keinen Text. Wähle es aus und gib einen ein.</translation>
    </message>
    <message>
        <source>A sign shows only its first %1 characters.</source>
        <translation>Ein Schild zeigt nur seine ersten %1 Zeichen.</translation>
    </message>
    <message numerus="yes">
        <source>The file has %n sign(s) that cannot be shown. Each needs “x” and “y”, and a level holds at most %1.</source>
        <translation>
            <numerusform>Die Datei hat %n Schild, das nicht gezeigt werden kann. Jedes braucht „x“ und „y“, und ein Level fasst höchstens %1.</numerusform>
            <numerusform>Die Datei hat %n Schilder, die nicht gezeigt werden können. Jedes braucht „x“ und „y“, und ein Level fasst höchstens %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level holds at most %1 signs.</source>
        <translation>Ein Level fasst höchstens %1 Schilder.</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Shows its text when the player is near.</source>
        <translation>Zeigt seinen Text, wenn die Spielfigur in der Nähe ist.</translation>
    </message>
    <message>
        <source>Gadgets</source>
        <translation>Tüftelei</translation>
    </message>
    <message numerus="yes">
        <source>This wall is %n tile(s) high, and the highest jump is %1.</source>
        <translation>
            <numerusform>Diese Wand ist %n Kachel hoch, und der höchste Sprung schafft %1.</numerusform>
            <numerusform>Diese Wand ist %n Kacheln hoch, und der höchste Sprung schafft %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This gap is %n tile(s), and the longest jump is %1.</source>
        <translation>
            <numerusform>Diese Lücke ist %n Kachel breit, und der weiteste Sprung schafft %1.</numerusform>
            <numerusform>Diese Lücke ist %n Kacheln breit, und der weiteste Sprung schafft %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This gap is %n tile(s), and the player gets across %1 at most.</source>
        <translation>
            <numerusform>Diese Lücke ist %n Kachel breit, und die Spielfigur schafft höchstens %1.</numerusform>
            <numerusform>Diese Lücke ist %n Kacheln breit, und die Spielfigur schafft höchstens %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is %n tile(s) past the last ground, and no jump gets there.</source>
        <translation>
            <numerusform>Das liegt %n Kachel hinter dem letzten Boden, und kein Sprung reicht dorthin.</numerusform>
            <numerusform>Das liegt %n Kacheln hinter dem letzten Boden, und kein Sprung reicht dorthin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is %n tile(s) above the ground, and the highest jump is %1.</source>
        <translation>
            <numerusform>Das liegt %n Kachel über dem Boden, und der höchste Sprung schafft %1.</numerusform>
            <numerusform>Das liegt %n Kacheln über dem Boden, und der höchste Sprung schafft %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>These doors need more keys than the player can get: each uses one up.</source>
        <translation>Diese Türen brauchen mehr Schlüssel, als zu holen sind: Jede verbraucht einen.</translation>
    </message>
    <message>
        <source>This door is in the way, and no key has its colour.</source>
        <translation>Diese Tür versperrt den Weg, und kein Schlüssel hat ihre Farbe.</translation>
    </message>
    <message>
        <source>This door is in the way, and its key lies behind it.</source>
        <translation>Diese Tür versperrt den Weg, und ihr Schlüssel liegt dahinter.</translation>
    </message>
    <message>
        <source>This door is in the way, and its key cannot be reached.</source>
        <translation>Diese Tür versperrt den Weg, und ihr Schlüssel ist unerreichbar.</translation>
    </message>
    <message>
        <source>These blocks never change over: no switch can be reached.</source>
        <translation>Diese Blöcke wechseln nie: Kein Schalter ist erreichbar.</translation>
    </message>
    <message>
        <source>These blocks never change over: the level has no switch.</source>
        <translation>Diese Blöcke wechseln nie: Das Level hat keinen Schalter.</translation>
    </message>
    <message>
        <source>There is no room to jump over this monster, or onto it.</source>
        <translation>Hier ist kein Platz, um über dieses Monster oder darauf zu springen.</translation>
    </message>
    <message>
        <source>There is no room to get past this lava.</source>
        <translation>Hier ist kein Platz, um an dieser Lava vorbeizukommen.</translation>
    </message>
    <message>
        <source>The player can touch this, but dies before getting to the goal.</source>
        <translation>Die Spielfigur kann das berühren, stirbt aber, bevor sie das Ziel erreicht.</translation>
    </message>
    <message>
        <source>The player can touch either of these, but dies before getting to the other.</source>
        <translation>Die Spielfigur kann eines von beiden berühren, stirbt aber, bevor sie das andere erreicht.</translation>
    </message>
    <message>
        <source>There is no way back out from this coin to the goal.</source>
        <translation>Von dieser Münze führt kein Weg zurück zum Ziel.</translation>
    </message>
    <message>
        <source>There is no way back out from here to the goal.</source>
        <translation>Von hier führt kein Weg zurück zum Ziel.</translation>
    </message>
    <message>
        <source>There is no way back out from either coin to the other.</source>
        <translation>Von keiner der beiden Münzen führt ein Weg zurück zur anderen.</translation>
    </message>
    <message>
        <source>There is no way back out from either of these to the other.</source>
        <translation>Von keinem der beiden führt ein Weg zurück zum anderen.</translation>
    </message>
    <message>
        <source>The time limit is %1 s, and no run wins that quickly.</source>
        <translation>Das Zeitlimit beträgt %1 s, und kein Lauf gewinnt so schnell.</translation>
    </message>
    <message>
        <source>The time limit is %1 s, and running this far takes at least %2 s.</source>
        <translation>Das Zeitlimit beträgt %1 s, und so weit zu laufen dauert mindestens %2 s.</translation>
    </message>
    <message>
        <source>The player dies here, whatever is pressed.</source>
        <translation>Die Spielfigur stirbt hier, egal was gedrückt wird.</translation>
    </message>
    <message>
        <source>This opening is 1 tile high, and the player needs 2.</source>
        <translation>Diese Öffnung ist 1 Kachel hoch, und die Spielfigur braucht 2.</translation>
    </message>
    <message>
        <source>Every way there is walled off, or leads through lava or spikes.</source>
        <translation>Jeder Weg dorthin ist zugemauert oder führt durch Lava oder Stacheln.</translation>
    </message>
    <message>
        <source>The goal cannot be reached: it is closed off on every side.</source>
        <translation>Das Ziel ist unerreichbar: Es ist von allen Seiten versperrt.</translation>
    </message>
    <message>
        <source>This cannot be reached: it is closed off on every side.</source>
        <translation>Das ist unerreichbar: Es ist von allen Seiten versperrt.</translation>
    </message>
    <message>
        <source>The goal cannot be reached: no jump gets there.</source>
        <translation>Das Ziel ist unerreichbar: Kein Sprung reicht dorthin.</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) to collect cannot be reached: no jump gets there.</source>
        <translation>
            <numerusform>%n Sammelobjekt ist unerreichbar: Kein Sprung reicht dorthin.</numerusform>
            <numerusform>%n Sammelobjekte sind unerreichbar: Kein Sprung reicht dorthin.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ways to move</source>
        <translation>Fortbewegung</translation>
    </message>
    <message>
        <source>Keys and switches</source>
        <translation>Schlüssel und Schalter</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Sprungfeder</translation>
    </message>
    <message>
        <source>Throws whatever lands on it over 9 tiles up.</source>
        <translation>Wirft alles, was auf ihr landet, über 9 Kacheln hoch.</translation>
    </message>
    <message>
        <source>Ledge</source>
        <translation>Sims</translation>
    </message>
    <message>
        <source>Solid only from above: the player jumps up through it.</source>
        <translation>Nur von oben fest: Die Spielfigur springt von unten hindurch.</translation>
    </message>
    <message>
        <source>Crumbling block</source>
        <translation>Bröckelnder Block</translation>
    </message>
    <message>
        <source>Falls half a second after it is stood on or shot, and comes back later.</source>
        <translation>Fällt eine halbe Sekunde nach einem Tritt oder Treffer und kommt später wieder.</translation>
    </message>
    <message>
        <source>Red key</source>
        <translation>Roter Schlüssel</translation>
    </message>
    <message>
        <source>Opens one door of its colour.</source>
        <translation>Öffnet eine Tür seiner Farbe.</translation>
    </message>
    <message>
        <source>Blue key</source>
        <translation>Blauer Schlüssel</translation>
    </message>
    <message>
        <source>Green key</source>
        <translation>Grüner Schlüssel</translation>
    </message>
    <message>
        <source>Red door</source>
        <translation>Rote Tür</translation>
    </message>
    <message>
        <source>Opens when touched with a key of its colour. Door tiles that touch are one door.</source>
        <translation>Öffnet sich bei Berührung mit einem Schlüssel ihrer Farbe. Türkacheln, die sich berühren, sind eine Tür.</translation>
    </message>
    <message>
        <source>Blue door</source>
        <translation>Blaue Tür</translation>
    </message>
    <message>
        <source>Green door</source>
        <translation>Grüne Tür</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Changes the blocks over each time that the player, a walker or a shot enters it.</source>
        <translation>Tauscht die Blöcke jedes Mal, wenn die Spielfigur, ein Läufer oder ein Geschoss ihn berührt.</translation>
    </message>
    <message>
        <source>Block, solid</source>
        <translation>Block, fest</translation>
    </message>
    <message>
        <source>Solid until a switch is entered.</source>
        <translation>Fest, bis ein Schalter berührt wird.</translation>
    </message>
    <message>
        <source>Block, open</source>
        <translation>Block, offen</translation>
    </message>
    <message>
        <source>Open until a switch is entered.</source>
        <translation>Offen, bis ein Schalter berührt wird.</translation>
    </message>
    <message>
        <source>Belt, left</source>
        <translation>Band, nach links</translation>
    </message>
    <message>
        <source>Carries whatever stands on it. A jump keeps the speed.</source>
        <translation>Trägt alles mit, was darauf steht. Ein Sprung behält das Tempo.</translation>
    </message>
    <message>
        <source>Belt, right</source>
        <translation>Band, nach rechts</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Slippery ground. A run-up on it makes a jump half as long again.</source>
        <translation>Glatter Boden. Mit Anlauf wird ein Sprung um die Hälfte weiter.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Climbed with Up and Down. The player can stand on its top.</source>
        <translation>Wird mit Hoch und Runter erklettert. Oben kann die Spielfigur stehen.</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Stacheln</translation>
    </message>
    <message>
        <source>Kill on touch. They stand on the floor, ceiling or wall beside them.</source>
        <translation>Töten bei Berührung. Sie sitzen am Boden, an der Decke oder an der Wand daneben.</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>A death goes back here, with all as it was. The clock runs on.</source>
        <translation>Nach einem Tod geht es hier weiter, mit allem, wie es war. Die Uhr läuft weiter.</translation>
    </message>
    <message>
        <source>Cannon, left</source>
        <translation>Kanone, links</translation>
    </message>
    <message>
        <source>Fires every 2 seconds. A shot can be bounced on, and flips switches.</source>
        <translation>Feuert alle 2 Sekunden. Von einem Geschoss kann man abprallen, und es legt Schalter um.</translation>
    </message>
    <message>
        <source>Cannon, right</source>
        <translation>Kanone, rechts</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Läufer</translation>
    </message>
    <message>
        <source>Sets off to the left, and turns at walls and edges. Landing on it bounces the player.</source>
        <translation>Läuft nach links los und dreht an Wänden und Kanten um. Wer auf ihm landet, prallt ab.</translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation>Flieger</translation>
    </message>
    <message>
        <source>Flies a wave, up to 3 tiles each way. Landing on it bounces the player.</source>
        <translation>Fliegt eine Welle, bis zu 3 Kacheln zu jeder Seite. Wer auf ihm landet, prallt ab.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Leads to its partner and keeps the speed. Portals pair up in reading order.</source>
        <translation>Führt zu seinem Gegenstück und erhält das Tempo. Portale bilden in Lesereihenfolge Paare.</translation>
    </message>
    <message>
        <source>Input %1, at tick %2, must hold only the keys L, R, J, U and D, each at most once.</source>
        <translation>Eingabe %1 bei Tick %2 darf nur die Tasten L, R, J, U und D enthalten, jede höchstens einmal.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>What the sign says, in up to %1 characters.</source>
        <translation>Was auf dem Schild steht, in bis zu %1 Zeichen.</translation>
    </message>
    <message numerus="yes">
        <source>%n timed jump(s), the tightest within %1 s</source>
        <translation>
            <numerusform>%n Sprung mit Timing, Spielraum %1 s</numerusform>
            <numerusform>%n Sprünge mit Timing, der knappste mit %1 s Spielraum</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n moving danger(s) on the way</source>
        <translation>
            <numerusform>%n bewegliche Gefahr auf dem Weg</numerusform>
            <numerusform>%n bewegliche Gefahren auf dem Weg</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) of lava or spikes</source>
        <translation>
            <numerusform>%n Feld mit Lava oder Stacheln</numerusform>
            <numerusform>%n Felder mit Lava oder Stacheln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mechanism(s) or bounce(s)</source>
        <translation>
            <numerusform>%n Mechanismus oder Abpraller</numerusform>
            <numerusform>%n Mechanismen oder Abpraller</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% of the time limit</source>
        <translation>%1 % des Zeitlimits</translation>
    </message>
    <message>
        <source>a run of %1 s</source>
        <translation>ein Lauf von %1 s</translation>
    </message>
</context>
<context>
    <name>PlatformerReports</name>
    <message>
        <source>Coins</source>
        <translation>Münzen</translation>
    </message>
    <message>
        <source>Protein</source>
        <translation>Protein</translation>
    </message>
    <message>
        <source>Dumbbells</source>
        <translation>Hanteln</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Abzeichen</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln coin(s)</source>
        <translation>
            <numerusform>%Ln Münze</numerusform>
            <numerusform>%Ln Münzen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tub(s) of protein</source>
        <translation>
            <numerusform>%Ln Dose Protein</numerusform>
            <numerusform>%Ln Dosen Protein</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln dumbbell(s)</source>
        <translation>
            <numerusform>%Ln Hantel</numerusform>
            <numerusform>%Ln Hanteln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln badge(s)</source>
        <translation>
            <numerusform>%Ln Abzeichen</numerusform>
            <numerusform>%Ln Abzeichen</numerusform>
        </translation>
    </message>
    <message>
        <source>Level finished</source>
        <translation>Level beendet</translation>
    </message>
    <message>
        <source>%L1 seconds</source>
        <translation>%L1 Sekunden</translation>
    </message>
    <message>
        <source>Collect every coin: %L1 to go.</source>
        <translation>Sammle alle Münzen: noch %L1.</translation>
    </message>
    <message>
        <source>Collect everything: %L1 to go.</source>
        <translation>Sammle alles: noch %L1.</translation>
    </message>
    <message>
        <source>Reach the flag.</source>
        <translation>Erreiche die Flagge.</translation>
    </message>
    <message>
        <source>Collect everything to unlock the flag: %L1 to go.</source>
        <translation>Sammle alles, um die Flagge freizuschalten: noch %L1.</translation>
    </message>
    <message>
        <source>You touched lava.</source>
        <translation>Du hast Lava berührt.</translation>
    </message>
    <message>
        <source>A monster caught you. Land on its head instead.</source>
        <translation>Ein Monster hat dich erwischt. Spring ihm lieber auf den Kopf.</translation>
    </message>
    <message>
        <source>A platform crushed you.</source>
        <translation>Eine Plattform hat dich zerquetscht.</translation>
    </message>
    <message>
        <source>You fell out of the level.</source>
        <translation>Du bist aus dem Level gefallen.</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>Die Zeit ist abgelaufen.</translation>
    </message>
    <message>
        <source>Run with ← → or %1 %2. Jump with ↑, %3 or %4. The clock starts when you do.</source>
        <translation>Lauf mit ← → oder %1 %2. Spring mit ↑, %3 oder %4. Die Uhr startet mit dir.</translation>
    </message>
    <message>
        <source>Run with ← → or %1 %2. Jump with ↑, %3 or %4, and twice more in the air. The clock starts when you do.</source>
        <translation>Lauf mit ← → oder %1 %2. Spring mit ↑, %3 oder %4, und noch zweimal in der Luft. Die Uhr startet mit dir.</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Tode</translation>
    </message>
    <message>
        <source>Reach the gateway.</source>
        <translation>Erreiche das Tor.</translation>
    </message>
    <message>
        <source>Collect everything to unlock the gateway: %L1 to go.</source>
        <translation>Sammle alles, um das Tor zu öffnen: noch %L1.</translation>
    </message>
    <message>
        <source>You touched spikes.</source>
        <translation>Du hast Stacheln berührt.</translation>
    </message>
    <message>
        <source>A shot hit you. Land on top of it instead.</source>
        <translation>Ein Geschoss hat dich getroffen. Spring lieber darauf.</translation>
    </message>
    <message>
        <source>This door needs a red key.</source>
        <translation>Diese Tür braucht einen roten Schlüssel.</translation>
    </message>
    <message>
        <source>This door needs a blue key.</source>
        <translation>Diese Tür braucht einen blauen Schlüssel.</translation>
    </message>
    <message>
        <source>This door needs a green key.</source>
        <translation>Diese Tür braucht einen grünen Schlüssel.</translation>
    </message>
    <message>
        <source>Push up or down to climb. Jump off with %1.</source>
        <translation>Drück nach oben oder unten, um zu klettern. Spring mit %1 ab.</translation>
    </message>
    <message>
        <source>Climb with ↑ ↓ or %1 %2. Jump off with %3.</source>
        <translation>Klettere mit ↑ ↓ oder %1 %2. Spring mit %3 ab.</translation>
    </message>
    <message>
        <source>Run with the d-pad or the left stick. Jump with %1. The clock starts when you do.</source>
        <translation>Lauf mit Steuerkreuz oder linkem Stick. Spring mit %1. Die Uhr startet mit dir.</translation>
    </message>
    <message>
        <source>Run with the d-pad or the left stick. Jump with %1, and twice more in the air. The clock starts when you do.</source>
        <translation>Lauf mit Steuerkreuz oder linkem Stick. Spring mit %1 und noch zweimal in der Luft. Die Uhr startet mit dir.</translation>
    </message>
</context>
<context>
    <name>Profiles</name>
    <message>
        <source>This profile is no longer in the library.</source>
        <translation>Dieses Profil ist nicht mehr in der Bibliothek.</translation>
    </message>
    <message>
        <source>There is already a profile called “%1”.</source>
        <translation>Es gibt schon ein Profil namens „%1“.</translation>
    </message>
    <message>
        <source>The only profile cannot be removed. Add another first.</source>
        <translation>Das einzige Profil lässt sich nicht entfernen. Leg erst ein weiteres an.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>There is no start. Place one.</source>
        <translation>Es gibt keinen Start. Setze einen.</translation>
    </message>
    <message>
        <source>There are %1 starts. Keep one.</source>
        <translation>Es gibt %1 Starts. Behalte einen.</translation>
    </message>
    <message>
        <source>There is no exit. Place one.</source>
        <translation>Es gibt keinen Ausgang. Setze einen.</translation>
    </message>
    <message>
        <source>There are %1 exits. Keep one.</source>
        <translation>Es gibt %1 Ausgänge. Behalte einen.</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4.</source>
        <translation>Das Spielfeld ist %1×%2, aber jede Seite muss %3 bis %4 messen.</translation>
    </message>
    <message>
        <source>The board is %1×%2, but “%3” needs %4×%4. Resize it or choose “%5”.</source>
        <translation>Das Spielfeld ist %1×%2, aber „%3“ braucht %4×%4. Ändere die Größe oder wähle „%5“.</translation>
    </message>
    <message>
        <source>This vent leads nowhere. Add another, or remove it.</source>
        <translation>Dieser Schacht führt nirgendwohin. Setze einen zweiten oder entferne ihn.</translation>
    </message>
    <message numerus="yes">
        <source>%n wait(s)</source>
        <translation>
            <numerusform>%n-mal warten</numerusform>
            <numerusform>%n-mal warten</numerusform>
        </translation>
    </message>
    <message>
        <source>tightest gap %1 s</source>
        <translation>knappste Lücke %1 s</translation>
    </message>
    <message numerus="yes">
        <source>%n bomb(s) beside the route</source>
        <translation>
            <numerusform>%n Bombe neben der Route</numerusform>
            <numerusform>%n Bomben neben der Route</numerusform>
        </translation>
    </message>
    <message>
        <source>Patrols left and right, and kills on touch.</source>
        <translation>Patrouilliert nach links und rechts und tötet bei Berührung.</translation>
    </message>
    <message>
        <source>Patrols up and down, and kills on touch.</source>
        <translation>Patrouilliert auf und ab und tötet bei Berührung.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Open ground.</source>
        <translation>Freier Boden.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Stops the hero and turns dangers round.</source>
        <translation>Hält den Helden auf und lässt Gefahren umkehren.</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Münze</translation>
    </message>
    <message>
        <source>Worth 100 points, which pays for 20 moves.</source>
        <translation>Bringt 100 Punkte, genug für 20 Schritte.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bombe</translation>
    </message>
    <message>
        <source>Seen only during the preview, and deadly ever after.</source>
        <translation>Nur in der Vorschau zu sehen und danach weiter tödlich.</translation>
    </message>
    <message>
        <source>Vent</source>
        <translation>Schacht</translation>
    </message>
    <message>
        <source>A free jump to any other vent. Place at least two.</source>
        <translation>Ein kostenloser Sprung zu jedem anderen Schacht. Setze mindestens zwei.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Where the hero begins. Placing it moves the old one.</source>
        <translation>Hier beginnt der Held. Neu setzen verschiebt den alten Start.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Monster, horizontal</source>
        <translation>Monster, waagerecht</translation>
    </message>
    <message>
        <source>Monster, vertical</source>
        <translation>Monster, senkrecht</translation>
    </message>
    <message>
        <source>Saw, horizontal</source>
        <translation>Säge, waagerecht</translation>
    </message>
    <message>
        <source>Saw, vertical</source>
        <translation>Säge, senkrecht</translation>
    </message>
    <message>
        <source>Fire, horizontal</source>
        <translation>Feuer, waagerecht</translation>
    </message>
    <message>
        <source>Fire, vertical</source>
        <translation>Feuer, senkrecht</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Bomb preview</source>
        <translation>Bombenvorschau</translation>
    </message>
    <message>
        <source>How long the bombs are shown. A shorter look multiplies the score by more.</source>
        <translation>Wie lange die Bomben zu sehen sind. Je kürzer, desto höher der Punktefaktor.</translation>
    </message>
    <message>
        <source> s</source>
        <comment>seconds, after a number</comment>
        <translation> s</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Einstieg</translation>
    </message>
    <message>
        <source>A room with a start, an exit and some coins.</source>
        <translation>Ein Raum mit Start, Ausgang und ein paar Münzen.</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>One winding way from the start to the exit.</source>
        <translation>Ein gewundener Weg vom Start zum Ausgang.</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Überraschung</translation>
    </message>
    <message>
        <source>A whole puzzle, proved winnable.</source>
        <translation>Ein ganzes Rätsel, nachweislich lösbar.</translation>
    </message>
    <message>
        <source>The puzzle has no generator “%1”.</source>
        <translation>Das Rätsel hat keinen Generator „%1“.</translation>
    </message>
    <message>
        <source>A surprise needs a board from %1 to %2 a side.</source>
        <translation>Eine Überraschung braucht ein Spielfeld mit Seiten von %1 bis %2.</translation>
    </message>
    <message>
        <source>This seed gave no good puzzle at this size. Try another.</source>
        <translation>Dieser Seed ergab in dieser Größe kein gutes Rätsel. Versuch einen anderen.</translation>
    </message>
    <message>
        <source>%1, %2, %3 s</source>
        <translation>%1, %2, %3 s</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Schritt</numerusform>
            <numerusform>%n Schritte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n Münze</numerusform>
            <numerusform>%n Münzen</numerusform>
        </translation>
    </message>
    <message>
        <source>Input %1 is not U, D, L, R, or V with a column and a row.</source>
        <translation>Eingabe %1 ist weder U, D, L, R noch V mit Spalte und Zeile.</translation>
    </message>
    <message>
        <source>Input %1, at tick %2, is inside the preview, which ends at tick %3.</source>
        <translation>Eingabe %1 bei Tick %2 liegt in der Vorschau, die bei Tick %3 endet.</translation>
    </message>
    <message>
        <source>Input %1, at tick %2, does not come after the one before it, at tick %3.</source>
        <translation>Eingabe %1 bei Tick %2 kommt nicht nach der vorigen bei Tick %3.</translation>
    </message>
    <message>
        <source>The replay is longer than the limit of 2 hours.</source>
        <translation>Das Replay überschreitet die Grenze von 2 Stunden.</translation>
    </message>
    <message>
        <source>Input %1, at tick %2, is not a jump from a vent to another vent.</source>
        <translation>Eingabe %1 bei Tick %2 ist kein Sprung von einem Schacht zu einem anderen.</translation>
    </message>
    <message>
        <source>It can be won only faster than a person can move (5 moves a second).</source>
        <translation>Es lässt sich nur schneller gewinnen, als ein Mensch ziehen kann (5 Schritte pro Sekunde).</translation>
    </message>
    <message>
        <source>The exit is walled off: walls or bombs close every way to it.</source>
        <translation>Der Ausgang ist abgeriegelt: Wände oder Bomben versperren jeden Weg dorthin.</translation>
    </message>
    <message>
        <source>The player is killed during the preview: a danger reaches the start.</source>
        <translation>Der Spieler stirbt während der Vorschau: Eine Gefahr erreicht den Start.</translation>
    </message>
    <message>
        <source>There is never a gap in the moving dangers to get through.</source>
        <translation>Zwischen den beweglichen Gefahren tut sich nie eine Lücke auf.</translation>
    </message>
    <message>
        <source>There is never a gap in time to win within the 2 hours that a run may last.</source>
        <translation>Keine Lücke kommt rechtzeitig, um in den 2 Stunden zu gewinnen, die ein Lauf dauern darf.</translation>
    </message>
    <message>
        <source>“%1” must be a number, but is “%2”.</source>
        <translation>„%1“ muss eine Zahl sein, ist aber „%2“.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3, so %4 was read as %5.</source>
        <translation>„%1“ muss eine ganze Zahl von %2 bis %3 sein, daher wurde %4 als %5 gelesen.</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Start and goals</source>
        <translation>Start und Ziele</translation>
    </message>
    <message>
        <source>Dangers</source>
        <translation>Gefahren</translation>
    </message>
    <message>
        <source>Every way was tried, and none reaches the exit.</source>
        <translation>Jeder Weg wurde versucht, und keiner erreicht den Ausgang.</translation>
    </message>
    <message numerus="yes">
        <source>There are more targets than crates. Add %n crate(s).</source>
        <translation>
            <numerusform>Es gibt mehr Zielfelder als Kisten. Setz %n Kiste dazu.</numerusform>
            <numerusform>Es gibt mehr Zielfelder als Kisten. Setz %n Kisten dazu.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no plate, so no gate will open.</source>
        <translation>Es gibt keine Platte, also öffnet sich kein Gitter.</translation>
    </message>
    <message>
        <source>There is no switch, so no block will move.</source>
        <translation>Es gibt keinen Schalter, also bewegt sich kein Block.</translation>
    </message>
    <message>
        <source>There is no red key, so no red door will open.</source>
        <translation>Es gibt keinen roten Schlüssel, also öffnet sich keine rote Tür.</translation>
    </message>
    <message>
        <source>There is no blue key, so no blue door will open.</source>
        <translation>Es gibt keinen blauen Schlüssel, also öffnet sich keine blaue Tür.</translation>
    </message>
    <message>
        <source>There is no green key, so no green door will open.</source>
        <translation>Es gibt keinen grünen Schlüssel, also öffnet sich keine grüne Tür.</translation>
    </message>
    <message>
        <source>There is no coin, so every coin door is open from the start.</source>
        <translation>Es gibt keine Münze, also ist jede Münztür von Anfang an offen.</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Kisten</translation>
    </message>
    <message>
        <source>Pits</source>
        <translation>Gruben</translation>
    </message>
    <message>
        <source>Cracks</source>
        <translation>Risse</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Coin doors</source>
        <translation>Münztüren</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Belts</source>
        <translation>Bänder</translation>
    </message>
    <message>
        <source>Plates</source>
        <translation>Platten</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Lasers</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>Chasers</source>
        <translation>Verfolger</translation>
    </message>
    <message>
        <source>“%1” is not a mechanic. Use any of %2.</source>
        <translation>„%1“ ist keine Mechanik. Wähle aus %2.</translation>
    </message>
    <message>
        <source>Mechanics</source>
        <translation>Mechaniken</translation>
    </message>
    <message>
        <source>A proved puzzle that needs each of its mechanics.</source>
        <translation>Ein bewiesen lösbares Rätsel, das jede seiner Mechaniken braucht.</translation>
    </message>
    <message>
        <source>A puzzle from mechanics needs a board from %1 to %2 a side.</source>
        <translation>Ein Rätsel aus Mechaniken braucht ein Spielfeld mit %1 bis %2 Feldern je Seite.</translation>
    </message>
    <message>
        <source>A %1×%2 board has room for %3 mechanics. Choose fewer, or a larger board.</source>
        <translation>Auf ein Spielfeld von %1×%2 passen %3 Mechaniken. Wähle weniger oder ein größeres Spielfeld.</translation>
    </message>
    <message>
        <source>Crates and pits</source>
        <translation>Kisten und Gruben</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>Schlüssel und Türen</translation>
    </message>
    <message>
        <source>Plates and switches</source>
        <translation>Platten und Schalter</translation>
    </message>
    <message>
        <source>Ice and belts</source>
        <translation>Eis und Bänder</translation>
    </message>
    <message>
        <source>Reach it to win. It stays shut until every target has a crate.</source>
        <translation>Erreiche ihn, um zu gewinnen. Er bleibt zu, bis jedes Zielfeld eine Kiste hat.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>Is pushed, one at a time. Fills a pit, holds a plate and stops a beam.</source>
        <translation>Wird einzeln geschoben. Füllt Gruben, hält Platten und stoppt Strahlen.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Zielfeld</translation>
    </message>
    <message>
        <source>Needs a crate. With no exit, a crate on every target wins.</source>
        <translation>Braucht eine Kiste. Ohne Ausgang gewinnt, wer alle Zielfelder besetzt.</translation>
    </message>
    <message>
        <source>Pit</source>
        <translation>Grube</translation>
    </message>
    <message>
        <source>Kills the hero. A crate fills it for good.</source>
        <translation>Tötet den Helden. Eine Kiste füllt sie für immer.</translation>
    </message>
    <message>
        <source>Cracked floor</source>
        <translation>Rissiger Boden</translation>
    </message>
    <message>
        <source>Becomes a pit when the hero leaves it.</source>
        <translation>Wird zur Grube, wenn der Held ihn verlässt.</translation>
    </message>
    <message>
        <source>Red key</source>
        <translation>Roter Schlüssel</translation>
    </message>
    <message>
        <source>Opens one red door, and is used up.</source>
        <translation>Öffnet eine rote Tür und ist dann verbraucht.</translation>
    </message>
    <message>
        <source>Blue key</source>
        <translation>Blauer Schlüssel</translation>
    </message>
    <message>
        <source>Opens one blue door, and is used up.</source>
        <translation>Öffnet eine blaue Tür und ist dann verbraucht.</translation>
    </message>
    <message>
        <source>Green key</source>
        <translation>Grüner Schlüssel</translation>
    </message>
    <message>
        <source>Opens one green door, and is used up.</source>
        <translation>Öffnet eine grüne Tür und ist dann verbraucht.</translation>
    </message>
    <message>
        <source>Red door</source>
        <translation>Rote Tür</translation>
    </message>
    <message>
        <source>Solid until the hero opens it with a red key.</source>
        <translation>Zu, bis der Held sie mit einem roten Schlüssel öffnet.</translation>
    </message>
    <message>
        <source>Blue door</source>
        <translation>Blaue Tür</translation>
    </message>
    <message>
        <source>Solid until the hero opens it with a blue key.</source>
        <translation>Zu, bis der Held sie mit einem blauen Schlüssel öffnet.</translation>
    </message>
    <message>
        <source>Green door</source>
        <translation>Grüne Tür</translation>
    </message>
    <message>
        <source>Solid until the hero opens it with a green key.</source>
        <translation>Zu, bis der Held sie mit einem grünen Schlüssel öffnet.</translation>
    </message>
    <message>
        <source>Coin door</source>
        <translation>Münztür</translation>
    </message>
    <message>
        <source>Solid until the last coin is taken.</source>
        <translation>Zu, bis die letzte Münze eingesammelt ist.</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Platte</translation>
    </message>
    <message>
        <source>Opens every gate while the hero, a crate or a danger is on it.</source>
        <translation>Öffnet alle Gitter, solange der Held, eine Kiste oder eine Gefahr darauf steht.</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Solid unless something is on a plate.</source>
        <translation>Zu, solange nichts auf einer Platte steht.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Raised and lowered blocks change over when the hero or a crate enters it.</source>
        <translation>Hohe und gesenkte Blöcke wechseln, wenn der Held oder eine Kiste ihn betritt.</translation>
    </message>
    <message>
        <source>Raised block</source>
        <translation>Hoher Block</translation>
    </message>
    <message>
        <source>Solid at first. Each switch that is entered lowers or raises it.</source>
        <translation>Anfangs fest. Jeder betretene Schalter senkt oder hebt ihn.</translation>
    </message>
    <message>
        <source>Lowered block</source>
        <translation>Gesenkter Block</translation>
    </message>
    <message>
        <source>Open at first. Each switch that is entered raises or lowers it.</source>
        <translation>Anfangs offen. Jeder betretene Schalter hebt oder senkt ihn.</translation>
    </message>
    <message>
        <source>The hero and crates slide on until something stops them.</source>
        <translation>Held und Kisten rutschen weiter, bis etwas sie aufhält.</translation>
    </message>
    <message>
        <source>Belt, up</source>
        <translation>Band, nach oben</translation>
    </message>
    <message>
        <source>Carries the hero and crates upwards.</source>
        <translation>Trägt den Helden und Kisten nach oben.</translation>
    </message>
    <message>
        <source>Belt, down</source>
        <translation>Band, nach unten</translation>
    </message>
    <message>
        <source>Carries the hero and crates downwards.</source>
        <translation>Trägt den Helden und Kisten nach unten.</translation>
    </message>
    <message>
        <source>Belt, left</source>
        <translation>Band, nach links</translation>
    </message>
    <message>
        <source>Carries the hero and crates to the left.</source>
        <translation>Trägt den Helden und Kisten nach links.</translation>
    </message>
    <message>
        <source>Belt, right</source>
        <translation>Band, nach rechts</translation>
    </message>
    <message>
        <source>Carries the hero and crates to the right.</source>
        <translation>Trägt den Helden und Kisten nach rechts.</translation>
    </message>
    <message>
        <source>Laser, up</source>
        <translation>Laser, nach oben</translation>
    </message>
    <message>
        <source>Shines a deadly beam upwards. Crates and dangers block it.</source>
        <translation>Wirft einen tödlichen Strahl nach oben. Kisten und Gefahren halten ihn auf.</translation>
    </message>
    <message>
        <source>Laser, down</source>
        <translation>Laser, nach unten</translation>
    </message>
    <message>
        <source>Shines a deadly beam downwards. Crates and dangers block it.</source>
        <translation>Wirft einen tödlichen Strahl nach unten. Kisten und Gefahren halten ihn auf.</translation>
    </message>
    <message>
        <source>Laser, left</source>
        <translation>Laser, nach links</translation>
    </message>
    <message>
        <source>Shines a deadly beam to the left. Crates and dangers block it.</source>
        <translation>Wirft einen tödlichen Strahl nach links. Kisten und Gefahren halten ihn auf.</translation>
    </message>
    <message>
        <source>Laser, right</source>
        <translation>Laser, nach rechts</translation>
    </message>
    <message>
        <source>Shines a deadly beam to the right. Crates and dangers block it.</source>
        <translation>Wirft einen tödlichen Strahl nach rechts. Kisten und Gefahren halten ihn auf.</translation>
    </message>
    <message>
        <source>Chaser</source>
        <translation>Verfolger</translation>
    </message>
    <message>
        <source>Wakes with the first move, then steps straight toward the hero.</source>
        <translation>Erwacht beim ersten Schritt und läuft dann geradewegs auf den Helden zu.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) of pushes</source>
        <translation>
            <numerusform>%n Schiebestrecke</numerusform>
            <numerusform>%n Schiebestrecken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slide(s) or mechanism(s)</source>
        <translation>
            <numerusform>%n Rutschpartie oder Mechanismus</numerusform>
            <numerusform>%n Rutschpartien oder Mechanismen</numerusform>
        </translation>
    </message>
    <message>
        <source>The player is killed during the preview: a beam reaches the start.</source>
        <translation>Der Spieler stirbt während der Vorschau: Ein Strahl erreicht den Start.</translation>
    </message>
    <message>
        <source>A door bars the way to the exit, and no key for it can be reached.</source>
        <translation>Eine Tür versperrt den Weg zum Ausgang, und kein Schlüssel dafür ist erreichbar.</translation>
    </message>
    <message>
        <source>A coin door bars the way to the exit, and not every coin can be reached.</source>
        <translation>Eine Münztür versperrt den Weg zum Ausgang, und nicht jede Münze ist erreichbar.</translation>
    </message>
    <message>
        <source>A gate bars the way to the exit, and nothing can hold a plate for it.</source>
        <translation>Ein Gitter versperrt den Weg zum Ausgang, und nichts kann dafür eine Platte gedrückt halten.</translation>
    </message>
    <message>
        <source>A block bars the way to the exit, and no switch can be reached.</source>
        <translation>Ein Block versperrt den Weg zum Ausgang, und kein Schalter ist erreichbar.</translation>
    </message>
    <message>
        <source>A beam bars the way to the exit, and nothing can block it.</source>
        <translation>Ein Strahl versperrt den Weg zum Ausgang, und nichts kann ihn aufhalten.</translation>
    </message>
    <message>
        <source>A pit or a bomb bars the way to the exit, and no crate can be pushed onto it.</source>
        <translation>Eine Grube oder Bombe versperrt den Weg zum Ausgang, und keine Kiste lässt sich darauf schieben.</translation>
    </message>
    <message>
        <source>A crate bars the way to the exit, and cannot be pushed aside.</source>
        <translation>Eine Kiste versperrt den Weg zum Ausgang und lässt sich nicht wegschieben.</translation>
    </message>
    <message>
        <source>Ice or belts carry the player past the way to the exit.</source>
        <translation>Eis oder Förderbänder tragen den Spieler am Weg zum Ausgang vorbei.</translation>
    </message>
    <message>
        <source>Every way to the exit has more doors of one colour than there are keys.</source>
        <translation>Jeder Weg zum Ausgang hat mehr Türen einer Farbe, als es Schlüssel gibt.</translation>
    </message>
    <message>
        <source>Every way to the exit has more pits or bombs than there are crates to spare.</source>
        <translation>Jeder Weg zum Ausgang hat mehr Gruben oder Bomben, als Kisten übrig sind.</translation>
    </message>
    <message>
        <source>The crates cannot each be pushed onto a target of their own.</source>
        <translation>Die Kisten lassen sich nicht jede auf ein eigenes Zielfeld schieben.</translation>
    </message>
    <message>
        <source>A win would take longer than the 2 hours that a run may last.</source>
        <translation>Ein Sieg würde länger dauern als die 2 Stunden, die ein Lauf dauern darf.</translation>
    </message>
    <message>
        <source>Every way was tried, and none gets a crate onto every target.</source>
        <translation>Jeder Weg wurde versucht, und keiner bringt auf jedes Zielfeld eine Kiste.</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Grundlagen</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Remove this wall</source>
        <translation>Diese Wand entfernen</translation>
    </message>
    <message>
        <source>Remove “%1” here</source>
        <translation>„%1“ hier entfernen</translation>
    </message>
    <message>
        <source>Add a wall here</source>
        <translation>Setze hier eine Wand</translation>
    </message>
    <message>
        <source>Place the start here</source>
        <translation>Den Start hierher setzen</translation>
    </message>
    <message>
        <source>Place the exit here</source>
        <translation>Den Ausgang hierher setzen</translation>
    </message>
    <message>
        <source>Add “%1” here</source>
        <translation>Hier „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>Turn this into “%1”</source>
        <translation>Dies zu „%1“ drehen</translation>
    </message>
    <message>
        <source>Replace this with “%1”</source>
        <translation>Dies durch „%1“ ersetzen</translation>
    </message>
    <message>
        <source>Move the exit here</source>
        <translation>Den Ausgang hierher verschieben</translation>
    </message>
    <message>
        <source>Move the start here</source>
        <translation>Den Start hierher verschieben</translation>
    </message>
    <message>
        <source>Move “%1” here</source>
        <translation>„%1“ hierher verschieben</translation>
    </message>
    <message>
        <source>Keep only one start</source>
        <translation>Nur einen Start behalten</translation>
    </message>
    <message>
        <source>Add a line of walls here</source>
        <translation>Hier eine Reihe Wände setzen</translation>
    </message>
    <message>
        <source>Add a zigzag of walls here</source>
        <translation>Hier Wände im Zickzack setzen</translation>
    </message>
    <message>
        <source>Add a coin door here, so that every coin is needed</source>
        <translation>Hier eine Münztür setzen, damit jede Münze nötig ist</translation>
    </message>
    <message>
        <source>Clear these %1 cells</source>
        <translation>Diese %1 Felder leeren</translation>
    </message>
    <message>
        <source>Move these %1 crates</source>
        <translation>Diese %1 Kisten verschieben</translation>
    </message>
    <message>
        <source>This crate can never be pushed.</source>
        <translation>Diese Kiste lässt sich nie schieben.</translation>
    </message>
    <message>
        <source>These %1 crates can never be pushed.</source>
        <translation>Diese %1 Kisten lassen sich nie schieben.</translation>
    </message>
    <message>
        <source>At most %1 of the %2 targets can be filled at once.</source>
        <translation>Von den %2 Zielfeldern lassen sich höchstens %1 zugleich belegen.</translation>
    </message>
    <message>
        <source>A door bars the way to the exit, and the player never gets to it with its key.</source>
        <translation>Eine Tür versperrt den Weg zum Ausgang, und man kommt nie mit ihrem Schlüssel dorthin.</translation>
    </message>
    <message>
        <source>A coin door bars the way to the exit, and the player never gets to it with every coin.</source>
        <translation>Eine Münztür versperrt den Weg zum Ausgang, und man kommt nie mit allen Münzen dorthin.</translation>
    </message>
    <message>
        <source>A gate bars the way to the exit, and is shut whenever the player gets to it.</source>
        <translation>Ein Gitter versperrt den Weg zum Ausgang und ist immer zu, wenn man dort ankommt.</translation>
    </message>
    <message>
        <source>A block bars the way to the exit, and is raised whenever the player gets to it.</source>
        <translation>Ein Block versperrt den Weg zum Ausgang und ist immer oben, wenn man dort ankommt.</translation>
    </message>
    <message>
        <source>Once every target is filled, the player can no longer get to the exit.</source>
        <translation>Sind alle Zielfelder belegt, ist der Ausgang nicht mehr erreichbar.</translation>
    </message>
    <message>
        <source>A pit or a bomb bars the way to the exit, and the player never gets past it.</source>
        <translation>Eine Grube oder Bombe versperrt den Weg zum Ausgang, und man kommt nie daran vorbei.</translation>
    </message>
    <message>
        <source>A beam bars the way to the exit, and shines whenever the player gets to it.</source>
        <translation>Ein Strahl versperrt den Weg zum Ausgang und leuchtet immer, wenn man dort ankommt.</translation>
    </message>
    <message>
        <source>To get to the exit, the player must push a crate here, where it bars the way.</source>
        <translation>Auf dem Weg zum Ausgang muss man eine Kiste hierher schieben, wo sie den Weg versperrt.</translation>
    </message>
    <message>
        <source>No crate can reach this target.</source>
        <translation>Keine Kiste kann dieses Zielfeld erreichen.</translation>
    </message>
    <message>
        <source>No crate can reach these %1 targets.</source>
        <translation>Keine Kiste kann diese %1 Zielfelder erreichen.</translation>
    </message>
    <message>
        <source>This crate can reach no target.</source>
        <translation>Diese Kiste kann kein Zielfeld erreichen.</translation>
    </message>
    <message>
        <source>These %1 crates can reach no target.</source>
        <translation>Diese %1 Kisten können kein Zielfeld erreichen.</translation>
    </message>
</context>
<context>
    <name>PuzzleCommentary</name>
    <message>
        <source>That was a bomb.</source>
        <translation>Das war eine Bombe.</translation>
    </message>
    <message>
        <source>The fire got you.</source>
        <translation>Das Feuer hat dich erwischt.</translation>
    </message>
    <message>
        <source>The saw got you.</source>
        <translation>Die Säge hat dich erwischt.</translation>
    </message>
    <message>
        <source>The monster got you.</source>
        <translation>Das Monster hat dich erwischt.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Münzen</translation>
    </message>
    <message>
        <source>Remember the bombs: they fade in %1. %2 starts now.</source>
        <translation>Merk dir die Bomben: Sie verblassen in %1. %2 startet sofort.</translation>
    </message>
    <message>
        <source>Get ready: %1. %2 starts now.</source>
        <translation>Mach dich bereit: %1. %2 startet sofort.</translation>
    </message>
    <message>
        <source>Click a vent or press its number. Or choose with %1 and jump with %2.</source>
        <translation>Klicke auf einen Schacht oder drücke seine Nummer. Oder wähle mit %1 und spring mit %2.</translation>
    </message>
    <message>
        <source>Press %1 or click the other vent to jump.</source>
        <translation>Drücke %1 oder klicke auf den anderen Schacht, um zu springen.</translation>
    </message>
    <message>
        <source>Reach the exit with the arrows or %1 %2 %3 %4, or drag the hero.</source>
        <translation>Erreiche den Ausgang mit den Pfeiltasten oder %1 %2 %3 %4, oder zieh den Helden.</translation>
    </message>
    <message>
        <source>Exit reached</source>
        <translation>Ausgang erreicht</translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n Münze</numerusform>
            <numerusform>%n Münzen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Schritt</numerusform>
            <numerusform>%n Schritte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n Sekunde</numerusform>
            <numerusform>%n Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Never below zero</source>
        <translation>Nie unter null</translation>
    </message>
    <message>
        <source>Preview of %1 s</source>
        <translation>Vorschau von %1 s</translation>
    </message>
    <message>
        <source>You fell into a pit.</source>
        <translation>Du bist in eine Grube gefallen.</translation>
    </message>
    <message>
        <source>The beam got you.</source>
        <translation>Der Strahl hat dich erwischt.</translation>
    </message>
    <message>
        <source>The chaser got you.</source>
        <translation>Der Verfolger hat dich erwischt.</translation>
    </message>
    <message>
        <source>Push a crate onto every target, with the arrows or %1 %2 %3 %4.</source>
        <translation>Schieb auf jedes Ziel eine Kiste, mit den Pfeiltasten oder %1 %2 %3 %4.</translation>
    </message>
    <message>
        <source>A crate on every target opens the exit. Move with the arrows or %1 %2 %3 %4.</source>
        <translation>Eine Kiste auf jedem Ziel öffnet den Ausgang. Geh mit den Pfeiltasten oder %1 %2 %3 %4.</translation>
    </message>
    <message>
        <source>%1 takes a move back.</source>
        <translation>%1 nimmt einen Schritt zurück.</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message numerus="yes">
        <source>%n target(s)</source>
        <translation>
            <numerusform>%n Ziel</numerusform>
            <numerusform>%n Ziele</numerusform>
        </translation>
    </message>
    <message>
        <source>Reach the exit with the d-pad or the left stick.</source>
        <translation>Erreiche den Ausgang mit dem Steuerkreuz oder dem linken Stick.</translation>
    </message>
    <message>
        <source>Push a crate onto every target, with the d-pad or the left stick.</source>
        <translation>Schieb mit dem Steuerkreuz oder dem linken Stick eine Kiste auf jedes Zielfeld.</translation>
    </message>
    <message>
        <source>A crate on every target opens the exit. Move with the d-pad or the left stick.</source>
        <translation>Eine Kiste auf jedem Zielfeld öffnet den Ausgang. Beweg dich mit Steuerkreuz oder linkem Stick.</translation>
    </message>
    <message>
        <source>Choose a vent with %1 and jump with %2.</source>
        <translation>Wähl mit %1 einen Schacht und spring mit %2.</translation>
    </message>
    <message>
        <source>Press %1 to jump to the other vent.</source>
        <translation>Drück %1, um zum anderen Schacht zu springen.</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>Cannot listen on port %1 of %2: %3.</source>
        <translation>Port %1 von %2 lässt sich nicht öffnen: %3.</translation>
    </message>
    <message>
        <source>That is not an invitation. One looks like ws://192.168.1.20:%1/room.</source>
        <translation>Das ist keine Einladung. Eine solche sieht aus wie ws://192.168.1.20:%1/raum.</translation>
    </message>
    <message>
        <source>The invitation is cut short: it must end with a slash and the room&apos;s name.</source>
        <translation>Die Einladung ist abgeschnitten: Sie muss mit einem Schrägstrich und dem Raumnamen enden.</translation>
    </message>
    <message>
        <source>A room&apos;s name is 1 to 40 letters from A to Z, digits, hyphens and underscores.</source>
        <translation>Ein Raumname besteht aus 1 bis 40 Buchstaben von A bis Z, Ziffern, Binde- und Unterstrichen.</translation>
    </message>
    <message>
        <source>No race is being hosted.</source>
        <translation>Es wird kein Rennen veranstaltet.</translation>
    </message>
    <message>
        <source>You left the race.</source>
        <translation>Du hast das Rennen verlassen.</translation>
    </message>
    <message numerus="yes">
        <source>The room is full: it holds %n player(s).</source>
        <translation>
            <numerusform>Der Raum ist voll: Er fasst %n Spieler.</numerusform>
            <numerusform>Der Raum ist voll: Er fasst %n Spieler.</numerusform>
        </translation>
    </message>
    <message>
        <source>The server has no space for another room. Try again later.</source>
        <translation>Der Server hat keinen Platz für einen weiteren Raum. Versuch es später noch einmal.</translation>
    </message>
    <message>
        <source>There is no such room. Ask the host for a new invitation.</source>
        <translation>Diesen Raum gibt es nicht. Bitte den Gastgeber um eine neue Einladung.</translation>
    </message>
    <message>
        <source>The server runs another version of the race. Whichever LevelCrafter is older needs an update.</source>
        <translation>Der Server nutzt eine andere Version des Rennens. Das ältere LevelCrafter braucht ein Update.</translation>
    </message>
    <message>
        <source>The server could not understand a message, and closed the connection.</source>
        <translation>Der Server hat eine Nachricht nicht verstanden und die Verbindung geschlossen.</translation>
    </message>
    <message>
        <source>A message was too large for the server, which closed the connection.</source>
        <translation>Eine Nachricht war zu groß für den Server, der die Verbindung geschlossen hat.</translation>
    </message>
    <message>
        <source>Messages came too fast for the server, which closed the connection.</source>
        <translation>Nachrichten kamen zu schnell für den Server, der die Verbindung geschlossen hat.</translation>
    </message>
    <message>
        <source>The connection could not keep up with the race.</source>
        <translation>Die Verbindung kam mit dem Rennen nicht mit.</translation>
    </message>
    <message>
        <source>The server heard nothing for too long, and closed the connection.</source>
        <translation>Der Server hat zu lange nichts gehört und die Verbindung geschlossen.</translation>
    </message>
    <message>
        <source>Your place was taken over from another window.</source>
        <translation>Dein Platz wurde von einem anderen Fenster übernommen.</translation>
    </message>
    <message>
        <source>The host has left, so the race is over.</source>
        <translation>Der Gastgeber ist gegangen, daher ist das Rennen vorbei.</translation>
    </message>
    <message>
        <source>The server was stopped, so the race is over.</source>
        <translation>Der Server wurde beendet, daher ist das Rennen vorbei.</translation>
    </message>
    <message>
        <source>The race could not be reached. Check the invitation, and that the host has opened the race to the network.</source>
        <translation>Das Rennen ist nicht erreichbar. Prüfe die Einladung und ob der Gastgeber das Rennen fürs Netzwerk geöffnet hat.</translation>
    </message>
    <message>
        <source>No secure connection could be made: the server&apos;s certificate is not trusted.</source>
        <translation>Es kam keine sichere Verbindung zustande: Dem Zertifikat des Servers wird nicht vertraut.</translation>
    </message>
    <message>
        <source>What answered at that address is not a LevelCrafter race.</source>
        <translation>Was unter dieser Adresse geantwortet hat, ist kein LevelCrafter-Rennen.</translation>
    </message>
    <message>
        <source>The connection to the race was lost. The host may have gone.</source>
        <translation>Die Verbindung zum Rennen ist abgebrochen. Vielleicht ist der Gastgeber gegangen.</translation>
    </message>
</context>
<context>
    <name>Route</name>
    <message>
        <source>%1 s</source>
        <comment>seconds</comment>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>The rules refuse input %1, with error %2.</source>
        <translation>Die Regeln lehnen Eingabe %1 mit Fehler %2 ab.</translation>
    </message>
    <message>
        <source>This needs a newer LevelCrafter: it has rules %1, and this one has up to rules %2. Update LevelCrafter to open it.</source>
        <translation>Das braucht ein neueres LevelCrafter: Es hat Regeln %1, und dieses kennt Regeln bis %2. Aktualisiere LevelCrafter, um es zu öffnen.</translation>
    </message>
    <message>
        <source>The replay is of the game “%1”, but the level is of the game “%2”.</source>
        <translation>Das Replay gehört zum Spiel „%1“, das Level aber zum Spiel „%2“.</translation>
    </message>
    <message>
        <source>The replay has rules %1, but the level has rules %2.</source>
        <translation>Das Replay hat die Regeln %1, das Level aber die Regeln %2.</translation>
    </message>
</context>
<context>
    <name>Runs</name>
    <message>
        <source>This run is no longer in the library.</source>
        <translation>Dieser Lauf ist nicht mehr in der Bibliothek.</translation>
    </message>
    <message>
        <source>The game saved on this level needs a newer LevelCrafter, and stays as it is.</source>
        <translation>Der Spielstand dieses Levels braucht ein neueres LevelCrafter und bleibt, wie er ist.</translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>Enter the project’s publishable key.</source>
        <translation>Gib den öffentlichen Schlüssel (publishable key) des Projekts ein.</translation>
    </message>
    <message>
        <source>This is a secret key, which must never be given to players. Use the project’s publishable key.</source>
        <translation>Das ist ein geheimer Schlüssel, den Spieler nie bekommen dürfen. Nimm den öffentlichen Schlüssel (publishable key) des Projekts.</translation>
    </message>
    <message>
        <source>This is not a publishable key. One starts with “sb_publishable_” or “eyJ”.</source>
        <translation>Das ist kein öffentlicher Schlüssel. Ein solcher beginnt mit „sb_publishable_“ oder „eyJ“.</translation>
    </message>
    <message>
        <source>Enter the server’s address.</source>
        <translation>Gib die Adresse des Servers ein.</translation>
    </message>
    <message>
        <source>This is not a server’s address. One looks like https://example.supabase.co.</source>
        <translation>Das ist keine Serveradresse. Eine solche sieht aus wie https://example.supabase.co.</translation>
    </message>
    <message>
        <source>A server’s address cannot hold a name, a password, “?” or “#”.</source>
        <translation>Eine Serveradresse darf weder Namen noch Passwort, „?“ oder „#“ enthalten.</translation>
    </message>
    <message>
        <source>The address must start with https://, or passwords would travel unprotected.</source>
        <translation>Die Adresse muss mit https:// beginnen, sonst würden Passwörter ungeschützt übertragen.</translation>
    </message>
    <message>
        <source>LEVELCRAFTER_SUPABASE_URL and LEVELCRAFTER_SUPABASE_KEY cannot be used. %1</source>
        <translation>LEVELCRAFTER_SUPABASE_URL und LEVELCRAFTER_SUPABASE_KEY sind unbrauchbar. %1</translation>
    </message>
    <message>
        <source>The operator has hidden this level.</source>
        <translation>Wer den Server betreibt, hat dieses Level ausgeblendet.</translation>
    </message>
    <message>
        <source>Give a reason of 1 to 500 characters.</source>
        <translation>Nenne einen Grund mit 1 bis 500 Zeichen.</translation>
    </message>
    <message>
        <source>There is no such comment.</source>
        <translation>Diesen Kommentar gibt es nicht.</translation>
    </message>
    <message>
        <source>You cannot block yourself.</source>
        <translation>Du kannst dich nicht selbst blockieren.</translation>
    </message>
    <message>
        <source>There is no such player.</source>
        <translation>Diese Person gibt es hier nicht.</translation>
    </message>
    <message>
        <source>You cannot rate your own level.</source>
        <translation>Dein eigenes Level kannst du nicht bewerten.</translation>
    </message>
    <message>
        <source>An account holds at most 200 drafts. Delete one first.</source>
        <translation>Ein Konto fasst höchstens 200 Entwürfe. Lösche zuerst einen.</translation>
    </message>
    <message>
        <source>There is no such draft in this account.</source>
        <translation>Diesen Entwurf gibt es in diesem Konto nicht.</translation>
    </message>
    <message>
        <source>A comment has 1 to 1,000 characters, and no control characters.</source>
        <translation>Ein Kommentar hat 1 bis 1.000 Zeichen und keine Steuerzeichen.</translation>
    </message>
    <message>
        <source>You cannot comment on this level.</source>
        <translation>Dieses Level kannst du nicht kommentieren.</translation>
    </message>
    <message>
        <source>Only its writer and the level&apos;s author can delete a comment.</source>
        <translation>Einen Kommentar kann nur löschen, wer ihn oder das Level verfasst hat.</translation>
    </message>
    <message>
        <source>The board is %1×%2, and a published one is at most %3 a side.</source>
        <translation>Das Spielfeld misst %1×%2, ein veröffentlichtes aber höchstens %3 je Seite.</translation>
    </message>
    <message>
        <source>A published puzzle has at most 200 moving dangers.</source>
        <translation>Ein veröffentlichtes Rätsel hat höchstens 200 bewegliche Gefahren.</translation>
    </message>
    <message>
        <source>A published level needs a name, without control characters.</source>
        <translation>Ein veröffentlichtes Level braucht einen Namen ohne Steuerzeichen.</translation>
    </message>
    <message>
        <source>A username has 1 to 24 characters, with no invisible ones and no outer or doubled spaces.</source>
        <translation>Ein Benutzername hat 1 bis 24 Zeichen, keine unsichtbaren und keine Leerzeichen am Rand oder doppelt.</translation>
    </message>
    <message>
        <source>That username is taken.</source>
        <translation>Dieser Benutzername ist vergeben.</translation>
    </message>
    <message>
        <source>There is no such run.</source>
        <translation>Diesen Lauf gibt es nicht.</translation>
    </message>
    <message>
        <source>The level has no such revision.</source>
        <translation>Diese Fassung des Levels gibt es nicht.</translation>
    </message>
    <message>
        <source>Win this level yourself to see how others did.</source>
        <translation>Gewinne dieses Level selbst, um zu sehen, wie andere es geschafft haben.</translation>
    </message>
    <message>
        <source>This account has been banned.</source>
        <translation>Dieses Konto wurde gesperrt.</translation>
    </message>
    <message>
        <source>There is no such level, or it is no longer published.</source>
        <translation>Dieses Level gibt es nicht, oder es ist nicht mehr veröffentlicht.</translation>
    </message>
    <message>
        <source>That level is someone else&apos;s.</source>
        <translation>Dieses Level gehört jemand anderem.</translation>
    </message>
    <message>
        <source>Password should be at least %1 characters.</source>
        <translation>Es braucht mindestens %1 Zeichen.</translation>
    </message>
    <message>
        <source>That comment was posted, and has since been deleted.</source>
        <translation>Dieser Kommentar wurde veröffentlicht und inzwischen gelöscht.</translation>
    </message>
    <message>
        <source>The server needs a newer LevelCrafter for this: it has rules %1, and this uses rules %2.</source>
        <translation>Der Server braucht dafür ein neueres LevelCrafter: Er hat Regeln %1, und dies nutzt Regeln %2.</translation>
    </message>
    <message>
        <source>Only a moderator can do this.</source>
        <translation>Das können nur Moderatoren.</translation>
    </message>
    <message>
        <source>Only the operator can name, remove, ban or unban a moderator.</source>
        <translation>Nur der Betreiber kann Moderatoren ernennen, abberufen, sperren oder entsperren.</translation>
    </message>
    <message>
        <source>Its author has changed this level. Look at it again first.</source>
        <translation>Dieses Level wurde inzwischen geändert. Sieh es dir erst noch einmal an.</translation>
    </message>
    <message>
        <source>What this was about has been deleted.</source>
        <translation>Worum es hier ging, wurde gelöscht.</translation>
    </message>
    <message>
        <source>A later action has changed this. Undo that one instead.</source>
        <translation>Eine spätere Aktion hat das geändert. Mach stattdessen jene rückgängig.</translation>
    </message>
    <message>
        <source>To delete your account, log out, log in, and do it within 5 minutes.</source>
        <translation>Um dein Konto zu löschen, melde dich ab und wieder an, und lösche es innerhalb von 5 Minuten.</translation>
    </message>
    <message>
        <source>The server did not accept this level. Publish it again.</source>
        <translation>Der Server hat dieses Level nicht angenommen. Veröffentliche es noch einmal.</translation>
    </message>
    <message>
        <source>The server could not finish replaying it.</source>
        <translation>Der Server konnte den Lauf nicht zu Ende nachspielen.</translation>
    </message>
</context>
<context>
    <name>SharedRuns</name>
    <message>
        <source>This run was made on a level that is not in your library, or that has been changed since. Open the page that it was played in, and paste the result again.</source>
        <translation>Dieser Lauf stammt von einem Level, das nicht in deiner Bibliothek ist oder seither geändert wurde. Öffne die Seite, in der er gespielt wurde, und füge das Ergebnis noch einmal ein.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>Scan it, or open</source>
        <translation>Scanne ihn oder öffne</translation>
    </message>
    <message>
        <source>and type the room code</source>
        <translation>und gib den Raumcode ein</translation>
    </message>
    <message>
        <source>Open %1 and type the room code %2.</source>
        <translation>Öffne %1 und gib den Raumcode %2 ein.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln weiterer</numerusform>
            <numerusform>%Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>Noch nicht gewonnen</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>und %Ln weiterer</numerusform>
            <numerusform>und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>The level’s picture</source>
        <translation>Das Bild des Levels</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>The theme is over the limit of %1 pictures.</source>
        <translation>Das Design überschreitet die Grenze von %1 Bildern.</translation>
    </message>
    <message>
        <source>The theme’s pictures are over the limit of %1 kB.</source>
        <translation>Die Bilder des Designs überschreiten die Grenze von %1 kB.</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Frost</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Glut</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Bonbon</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Held</translation>
    </message>
    <message>
        <source>Hero, from the front</source>
        <translation>Held, von vorn</translation>
    </message>
    <message>
        <source>Hero, from behind</source>
        <translation>Held, von hinten</translation>
    </message>
    <message>
        <source>Hero, from the side</source>
        <translation>Held, von der Seite</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>%1, look %2</source>
        <translation>%1, Ansicht %2</translation>
    </message>
    <message>
        <source>A sheet is made of cells of 16×16 pixels, and this picture is %1×%2. Export the sheet to see how it is laid out.</source>
        <translation>Ein Bogen besteht aus Feldern von 16×16 Pixeln, dieses Bild hat aber %1×%2. Exportiere den Bogen, um seinen Aufbau zu sehen.</translation>
    </message>
    <message>
        <source>The picture is over the limit of %1 pixels a side.</source>
        <translation>Das Bild überschreitet die Grenze von %1 Pixeln je Seite.</translation>
    </message>
    <message>
        <source>This is not a PNG picture that can be read. %1</source>
        <translation>Das ist kein lesbares PNG-Bild. %1</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Paint: %1</source>
        <translation>Malen: %1</translation>
    </message>
    <message>
        <source>Line: %1</source>
        <translation>Linie: %1</translation>
    </message>
    <message>
        <source>Rectangle: %1</source>
        <translation>Rechteck: %1</translation>
    </message>
    <message>
        <source>Place: %1</source>
        <translation>Setzen: %1</translation>
    </message>
    <message>
        <source>Fill: %1</source>
        <translation>Füllen: %1</translation>
    </message>
    <message>
        <source>Copy selection</source>
        <translation>Auswahl kopieren</translation>
    </message>
    <message>
        <source>Move selection</source>
        <translation>Auswahl verschieben</translation>
    </message>
</context>
<context>
    <name>Validation</name>
    <message>
        <source>The search ended without an answer. Search longer, or win the level yourself to prove it.</source>
        <translation>Die Suche endete ohne Antwort. Such länger oder gewinne das Level selbst, um es zu beweisen.</translation>
    </message>
</context>
<context>
    <name>lc::AccountDialog</name>
    <message>
        <source>Your Account at %1</source>
        <translation>Dein Konto bei %1</translation>
    </message>
    <message>
        <source>Show or hide the password</source>
        <translation>Passwort zeigen oder verbergen</translation>
    </message>
    <message>
        <source>&amp;Username</source>
        <translation>Be&amp;nutzername</translation>
    </message>
    <message>
        <source>&amp;Email</source>
        <translation>&amp;E-Mail</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>&amp;Code</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Passwort</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>An account lets you publish, rate, comment and be ranked.</source>
        <translation>Mit einem Konto kannst du veröffentlichen, bewerten, kommentieren und in die Bestenlisten kommen.</translation>
    </message>
    <message>
        <source>Forgot password</source>
        <translation>Passwort vergessen</translation>
    </message>
    <message>
        <source>Create an account</source>
        <translation>Konto anlegen</translation>
    </message>
    <message>
        <source>Other players see your username, and never your email address.</source>
        <translation>Andere sehen deinen Benutzernamen, aber nie deine E-Mail-Adresse.</translation>
    </message>
    <message>
        <source>Create account</source>
        <translation>Konto anlegen</translation>
    </message>
    <message>
        <source>Check your mail</source>
        <translation>Sieh in dein Postfach</translation>
    </message>
    <message>
        <source>Enter the code that was sent to %1.</source>
        <translation>Gib den Code ein, der an %1 geschickt wurde.</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Send it again</source>
        <translation>Erneut senden</translation>
    </message>
    <message>
        <source>Reset your password</source>
        <translation>Passwort zurücksetzen</translation>
    </message>
    <message>
        <source>You will get a code by mail.</source>
        <translation>Du bekommst einen Code per E-Mail.</translation>
    </message>
    <message>
        <source>Send a code</source>
        <translation>Code senden</translation>
    </message>
    <message>
        <source>Choose a new password</source>
        <translation>Wähle ein neues Passwort</translation>
    </message>
    <message>
        <source>If %1 has an account, a code is on its way there.</source>
        <translation>Falls %1 ein Konto hat, ist ein Code dorthin unterwegs.</translation>
    </message>
    <message>
        <source>Set password</source>
        <translation>Passwort festlegen</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>Registrieren</translation>
    </message>
    <message>
        <source>Back to log in</source>
        <translation>Zurück zur Anmeldung</translation>
    </message>
    <message>
        <source>A new code is on its way.</source>
        <translation>Ein neuer Code ist unterwegs.</translation>
    </message>
    <message>
        <source>Choose another username</source>
        <translation>Wähle einen anderen Benutzernamen</translation>
    </message>
    <message>
        <source>You are logged in, but the username that you asked for is taken. Until you choose another, you are “%1”.</source>
        <translation>Du bist angemeldet, aber der gewünschte Benutzername ist vergeben. Bis du einen anderen wählst, heißt du „%1“.</translation>
    </message>
    <message>
        <source>Set username</source>
        <translation>Benutzernamen festlegen</translation>
    </message>
</context>
<context>
    <name>lc::AccountLists</name>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Veröffentlicht</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>Entwürfe</translation>
    </message>
    <message>
        <source>Recent plays</source>
        <translation>Zuletzt gespielt</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Recent plays online</source>
        <translation>Zuletzt online gespielt</translation>
    </message>
    <message>
        <source>My published levels</source>
        <translation>Meine veröffentlichten Level</translation>
    </message>
    <message>
        <source>Open its page</source>
        <translation>Seite öffnen</translation>
    </message>
    <message>
        <source>Nothing published yet</source>
        <translation>Noch nichts veröffentlicht</translation>
    </message>
    <message>
        <source>In the editor, choose Share and then Publish.</source>
        <translation>Wähle im Editor „Teilen“ und dann „Veröffentlichen“.</translation>
    </message>
    <message>
        <source>Drafts in my account</source>
        <translation>Entwürfe in meinem Konto</translation>
    </message>
    <message>
        <source>Open here</source>
        <translation>Hier öffnen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>No drafts in your account</source>
        <translation>Keine Entwürfe in deinem Konto</translation>
    </message>
    <message>
        <source>Share, Save to My Account keeps a level for your other computers.</source>
        <translation>„Teilen“, „In meinem Konto speichern“ bewahrt ein Level für deine anderen Computer auf.</translation>
    </message>
    <message>
        <source>Delete “%1” from your account for good? Copies on your computers stay.</source>
        <translation>„%1“ endgültig aus deinem Konto löschen? Kopien auf deinen Computern bleiben.</translation>
    </message>
    <message>
        <source>Delete the draft</source>
        <translation>Entwurf löschen</translation>
    </message>
    <message>
        <source>Blocked players</source>
        <translation>Blockierte Spieler</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Nobody is blocked</source>
        <translation>Niemand ist blockiert</translation>
    </message>
    <message>
        <source>The menu of a level or a comment can block its author.</source>
        <translation>Im Menü eines Levels oder Kommentars kannst du den Autor blockieren.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Lädt…</translation>
    </message>
    <message>
        <source>A level that is gone</source>
        <translation>Ein Level, das es nicht mehr gibt</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Your runs on built-in and community levels will be here.</source>
        <translation>Hier erscheinen deine Läufe in mitgelieferten Leveln und Community-Leveln.</translation>
    </message>
</context>
<context>
    <name>lc::AccountPanel</name>
    <message>
        <source>Log in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>Registrieren</translation>
    </message>
    <message>
        <source>Connect to a server</source>
        <translation>Mit Server verbinden</translation>
    </message>
    <message>
        <source>Forget this account</source>
        <translation>Dieses Konto vergessen</translation>
    </message>
    <message>
        <source>Your name in the community</source>
        <translation>Dein Name in der Community</translation>
    </message>
    <message>
        <source>More about this account</source>
        <translation>Mehr zu diesem Konto</translation>
    </message>
    <message>
        <source>Log &amp;Out</source>
        <translation>&amp;Abmelden</translation>
    </message>
    <message>
        <source>&amp;Delete My Account…</source>
        <translation>Mein Konto &amp;löschen…</translation>
    </message>
    <message>
        <source>No community yet</source>
        <translation>Noch keine Community</translation>
    </message>
    <message>
        <source>Connect to a server to publish levels and be ranked with other players.</source>
        <translation>Verbinde dich mit einem Server, um Level zu veröffentlichen und dich mit anderen zu messen.</translation>
    </message>
    <message>
        <source>Logging in…</source>
        <translation>Anmeldung läuft…</translation>
    </message>
    <message>
        <source>Log in again</source>
        <translation>Neu anmelden</translation>
    </message>
    <message>
        <source>Your runs are kept for %1, and are sent when you do.</source>
        <translation>Deine Läufe werden für %1 aufbewahrt und danach gesendet.</translation>
    </message>
    <message>
        <source>You are not logged in</source>
        <translation>Du bist nicht angemeldet</translation>
    </message>
    <message>
        <source>An account lets you publish, rate, comment and be ranked.</source>
        <translation>Mit einem Konto kannst du veröffentlichen, bewerten, kommentieren und in die Bestenlisten kommen.</translation>
    </message>
    <message>
        <source>%1. There is no keyring, so you stay logged in only until you quit.</source>
        <translation>%1. Es gibt keinen Schlüsselbund, daher bleibst du nur bis zum Beenden angemeldet.</translation>
    </message>
    <message>
        <source>#%L1</source>
        <comment>place in a ranking</comment>
        <translation>Nr. %L1</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Featured</source>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>Whoever runs this community has banned this account.</source>
        <translation>Der Betreiber dieser Community hat dieses Konto gesperrt.</translation>
    </message>
    <message>
        <source>Your account is deleted.</source>
        <translation>Dein Konto ist gelöscht.</translation>
    </message>
</context>
<context>
    <name>lc::AccountRequest</name>
    <message>
        <source>Stop waiting</source>
        <translation>Stopp</translation>
    </message>
</context>
<context>
    <name>lc::AdviceButton</name>
    <message>
        <source>Apply: %1</source>
        <translation>Anwenden: %1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
</context>
<context>
    <name>lc::AdvicePanel</name>
    <message>
        <source>Improve this…</source>
        <translation>Verbessern…</translation>
    </message>
    <message>
        <source>Search for versions of this level with the length or the difficulty that you choose</source>
        <translation>Varianten dieses Levels mit der Länge oder Schwierigkeit suchen, die du wählst</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Vorschläge</translation>
    </message>
</context>
<context>
    <name>lc::BadgeRow</name>
    <message>
        <source>Badges</source>
        <translation>Abzeichen</translation>
    </message>
    <message>
        <source>“%1”, earned in “%2”, %3</source>
        <translation>„%1“, verdient in „%2“, %3</translation>
    </message>
</context>
<context>
    <name>lc::Banner</name>
    <message>
        <source>Close this message</source>
        <translation>Diese Meldung schließen</translation>
    </message>
</context>
<context>
    <name>lc::Canvas</name>
    <message>
        <source>Board</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>O chooses an object and Space places it. N selects the next one, arrow keys move it, and Enter goes to its settings.</source>
        <translation>O wählt ein Objekt, die Leertaste setzt es. N wählt das nächste aus, die Pfeiltasten verschieben es, und die Eingabetaste führt zu seinen Einstellungen.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Arrow keys move, Space paints, a tile’s key chooses it, and Delete erases.</source>
        <translation>Die Pfeiltasten bewegen, die Leertaste malt, die Taste einer Kachel wählt sie, und Entf radiert.</translation>
    </message>
</context>
<context>
    <name>lc::ClubPage</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>“%1” holds no levels.</source>
        <translation>„%1“ enthält keine Level.</translation>
    </message>
    <message>
        <source>End the club that is running, and host “%1”?</source>
        <translation>Den laufenden Club beenden und „%1“ eröffnen?</translation>
    </message>
    <message>
        <source>End and Host</source>
        <translation>Beenden und eröffnen</translation>
    </message>
    <message>
        <source>Host a Club with a File</source>
        <translation>Club mit einer Datei eröffnen</translation>
    </message>
    <message>
        <source>You have hosted “%1” before.</source>
        <translation>Du hattest „%1“ schon einmal als Club.</translation>
    </message>
    <message numerus="yes">
        <source>That club has %Ln guest(s), and was last used %1. Resume it with its code and boards, or start a new one beside it?</source>
        <translation>
            <numerusform>Dieser Club hat %Ln Gast und wurde zuletzt am %1 benutzt. Mit seinem Code und seinen Ranglisten fortsetzen oder daneben einen neuen beginnen?</numerusform>
            <numerusform>Dieser Club hat %Ln Gäste und wurde zuletzt am %1 benutzt. Mit seinem Code und seinen Ranglisten fortsetzen oder daneben einen neuen beginnen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>New Club</source>
        <translation>Neuer Club</translation>
    </message>
    <message>
        <source>The club could not start. %1</source>
        <translation>Der Club konnte nicht starten. %1</translation>
    </message>
    <message>
        <source>The club’s results cannot be stored. %1 Guests keep their runs and send them again.</source>
        <translation>Die Ergebnisse des Clubs lassen sich nicht speichern. %1 Die Gäste behalten ihre Läufe und senden sie erneut.</translation>
    </message>
    <message>
        <source>End the club?</source>
        <translation>Den Club beenden?</translation>
    </message>
    <message>
        <source>End the Club</source>
        <translation>Club beenden</translation>
    </message>
    <message>
        <source>That ends the room for everyone in it. Its guests, results and levels are kept, and you can resume it under Earlier clubs.</source>
        <translation>Das schließt den Raum für alle darin. Gäste, Ergebnisse und Level bleiben erhalten, und du kannst ihn unter „Frühere Clubs“ fortsetzen.</translation>
    </message>
    <message>
        <source>Quit, and end the club?</source>
        <translation>Das Programm und den Club beenden?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Delete the club “%1”?</source>
        <translation>Den Club „%1“ löschen?</translation>
    </message>
    <message>
        <source>Its guests and their runs are erased, which cannot be undone. Levels that were handed in stay in your library.</source>
        <translation>Seine Gäste und ihre Läufe werden endgültig gelöscht. Abgegebene Level bleiben in deiner Bibliothek.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>lc::ClubRoom</name>
    <message>
        <source>Projector</source>
        <translation>Beamer</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Gäste</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation>Abgaben</translation>
    </message>
    <message>
        <source>Unlock the room</source>
        <translation>Raum entsperren</translation>
    </message>
    <message>
        <source>Lock the room</source>
        <translation>Raum sperren</translation>
    </message>
    <message>
        <source>Nobody new can join a locked room. Those who have joined can come back.</source>
        <translation>Einem gesperrten Raum kann niemand neu beitreten. Wer schon dabei war, kann zurückkommen.</translation>
    </message>
    <message>
        <source>Join in this computer’s browser</source>
        <translation>Im Browser dieses Computers beitreten</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV exportieren…</translation>
    </message>
    <message>
        <source>End the club</source>
        <translation>Club beenden</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Adresse kopieren</translation>
    </message>
    <message>
        <source>No browser could be started. Open %1 in one.</source>
        <translation>Es ließ sich kein Browser starten. Öffne %1 in einem.</translation>
    </message>
    <message>
        <source>The projector has a window of its own</source>
        <translation>Der Beamer hat ein eigenes Fenster</translation>
    </message>
    <message>
        <source>The controls here still work, and the other tabs are for your eyes only.</source>
        <translation>Die Steuerung hier funktioniert weiter, und die anderen Tabs siehst nur du.</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>On the other screen, if this computer has two.</source>
        <translation>Auf dem anderen Bildschirm, wenn dieser Computer zwei hat.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln guest(s) here</source>
        <translation>
            <numerusform>%Ln Gast ist da</numerusform>
            <numerusform>%Ln Gäste sind da</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand-ins (%1)</source>
        <translation>Abgaben (%1)</translation>
    </message>
    <message>
        <source>That run has been deleted.</source>
        <translation>Dieser Lauf wurde gelöscht.</translation>
    </message>
    <message>
        <source>Export the Results</source>
        <translation>Ergebnisse exportieren</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>The results are in “%1”.</source>
        <translation>Die Ergebnisse stehen in „%1“.</translation>
    </message>
</context>
<context>
    <name>lc::ClubRunList</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>No runs yet.</source>
        <translation>Noch keine Läufe.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Died</source>
        <translation>Gestorben</translation>
    </message>
</context>
<context>
    <name>lc::CollectionList</name>
    <message>
        <source>All levels</source>
        <translation>Alle Level</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>Meine Level</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Tageslevel</translation>
    </message>
    <message>
        <source>Downloaded</source>
        <translation>Downloads</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>Entwürfe</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Collections and packs</source>
        <translation>Sammlungen und Pakete</translation>
    </message>
    <message>
        <source>%L1 of %L2 cleared</source>
        <translation>%L1 von %L2 geschafft</translation>
    </message>
</context>
<context>
    <name>lc::CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>What do you want to do?</source>
        <translation>Was möchtest du tun?</translation>
    </message>
    <message>
        <source>No command here has these words. Try fewer.</source>
        <translation>Kein Befehl hier enthält diese Wörter. Versuch es mit weniger.</translation>
    </message>
</context>
<context>
    <name>lc::CommentList</name>
    <message>
        <source>Post</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Your comment</source>
        <translation>Dein Kommentar</translation>
    </message>
    <message>
        <source>Write a comment</source>
        <translation>Schreib einen Kommentar</translation>
    </message>
    <message>
        <source>No comments yet</source>
        <translation>Noch keine Kommentare</translation>
    </message>
    <message>
        <source>Say what you think of it.</source>
        <translation>Sag, was du davon hältst.</translation>
    </message>
    <message>
        <source>Older comments</source>
        <translation>Ältere Kommentare</translation>
    </message>
    <message>
        <source>More about this comment</source>
        <translation>Mehr zu diesem Kommentar</translation>
    </message>
    <message>
        <source>&amp;Delete Comment</source>
        <translation>Kommentar &amp;löschen</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Kommentare</translation>
    </message>
</context>
<context>
    <name>lc::CommunityController</name>
    <message>
        <source>Community</source>
        <translation>Community</translation>
    </message>
    <message>
        <source>The server did not take one of your runs. %1 It stays in your history here.</source>
        <translation>Der Server hat einen deiner Läufe nicht angenommen. %1 Er bleibt hier in deinem Verlauf.</translation>
    </message>
    <message>
        <source>Pu&amp;blish…</source>
        <translation>&amp;Veröffentlichen…</translation>
    </message>
    <message>
        <source>Save to My &amp;Account</source>
        <translation>In meinem &amp;Konto speichern</translation>
    </message>
    <message>
        <source>That needs a community. A share code works without one.</source>
        <translation>Dafür braucht es eine Community. Ein Levelcode geht auch ohne.</translation>
    </message>
    <message>
        <source>Connect to a server</source>
        <translation>Mit Server verbinden</translation>
    </message>
    <message>
        <source>Saved to your account. On another computer, find it under Profile, Online, Drafts.</source>
        <translation>In deinem Konto gespeichert. An einem anderen Computer findest du es unter Profil, Online, Entwürfe.</translation>
    </message>
    <message>
        <source>That is a link to a community level, and the community is switched off.</source>
        <translation>Das ist ein Link zu einem Community-Level, und die Community ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>That link needs a community, and you are not connected to one.</source>
        <translation>Dieser Link braucht eine Community, und du bist mit keiner verbunden.</translation>
    </message>
    <message>
        <source>That level is on %1, to which you are not connected. Connect only if you trust it.</source>
        <translation>Dieses Level liegt auf %1, womit du nicht verbunden bist. Verbinde dich nur, wenn du dem Server vertraust.</translation>
    </message>
    <message>
        <source>Open Settings</source>
        <translation>Einstellungen öffnen</translation>
    </message>
    <message>
        <source>The run of %1</source>
        <translation>Der Lauf von %1</translation>
    </message>
    <message numerus="yes">
        <source>Send the %Ln run(s) that you won while logged out to the leaderboards, as %1?</source>
        <translation>
            <numerusform>%Ln Lauf, den du abgemeldet gewonnen hast, als %1 an die Bestenlisten senden?</numerusform>
            <numerusform>%Ln Läufe, die du abgemeldet gewonnen hast, als %1 an die Bestenlisten senden?</numerusform>
        </translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Keep here</source>
        <translation>Hier behalten</translation>
    </message>
    <message>
        <source>The server did not accept a level that you published. %1</source>
        <translation>Der Server hat ein Level, das du veröffentlicht hast, nicht angenommen. %1</translation>
    </message>
</context>
<context>
    <name>lc::CommunityPage</name>
    <message>
        <source>Join a community</source>
        <translation>Tritt einer Community bei</translation>
    </message>
    <message>
        <source>Publish your levels, play other people’s and climb the leaderboards.
Your school, club or friends can run one. Until you connect, LevelCrafter contacts nobody.</source>
        <translation>Veröffentliche deine Level, spiel die der anderen und steig in den Bestenlisten auf.
Deine Schule, dein Verein oder Freunde können eine betreiben. Bis du dich verbindest, kontaktiert LevelCrafter niemanden.</translation>
    </message>
    <message>
        <source>Connect to a server</source>
        <translation>Mit Server verbinden</translation>
    </message>
    <message>
        <source>Community levels</source>
        <translation>Community-Level</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Community</source>
        <translation>Community</translation>
    </message>
    <message>
        <source>Search by level or author</source>
        <translation>Level oder Autor suchen</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Popular</source>
        <translation>Beliebt</translation>
    </message>
    <message>
        <source>Top rated</source>
        <translation>Am besten bewertet</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Hier ist noch nichts</translation>
    </message>
    <message>
        <source>Be the first: in the editor, choose Share and then Publish.</source>
        <translation>Mach den Anfang: Wähle im Editor „Teilen“ und dann „Veröffentlichen“.</translation>
    </message>
    <message>
        <source>No level matches</source>
        <translation>Kein Level passt</translation>
    </message>
    <message>
        <source>Try other words, or fewer filters.</source>
        <translation>Versuch andere Wörter oder weniger Filter.</translation>
    </message>
</context>
<context>
    <name>lc::DeleteAccountDialog</name>
    <message>
        <source>Delete for good</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>Delete My Account</source>
        <translation>Mein Konto löschen</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Passwort</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Delete the account “%1”?</source>
        <translation>Das Konto „%1“ löschen?</translation>
    </message>
    <message>
        <source>This erases your published levels, drafts, scores and comments from the server, for good. Your library on this computer stays.</source>
        <translation>Das löscht deine veröffentlichten Level, Entwürfe, Punkte und Kommentare endgültig vom Server. Deine Bibliothek auf diesem Computer bleibt.</translation>
    </message>
</context>
<context>
    <name>lc::DifficultyPlot</name>
    <message>
        <source>Difficulty along the pack</source>
        <translation>Schwierigkeit im Verlauf des Pakets</translation>
    </message>
</context>
<context>
    <name>lc::Document</name>
    <message>
        <source>Change the name</source>
        <translation>Namen ändern</translation>
    </message>
    <message>
        <source>Saved to its file, but not to the library. %1</source>
        <translation>In der Datei gespeichert, aber nicht in der Bibliothek. %1</translation>
    </message>
    <message>
        <source>The library could not be opened, so it keeps nothing. Use Save As to keep the level in a file.</source>
        <translation>Die Bibliothek ließ sich nicht öffnen und bewahrt daher nichts auf. Sichere das Level mit „Speichern unter“ in einer Datei.</translation>
    </message>
    <message>
        <source>Saved to the library, but not to its file. %1</source>
        <translation>In der Bibliothek gespeichert, aber nicht in der Datei. %1</translation>
    </message>
    <message>
        <source>Take up the library’s version</source>
        <translation>Fassung der Bibliothek übernehmen</translation>
    </message>
    <message>
        <source>Reload the file</source>
        <translation>Datei neu laden</translation>
    </message>
</context>
<context>
    <name>lc::DocumentController</name>
    <message>
        <source>My Level</source>
        <translation>Mein Level</translation>
    </message>
    <message>
        <source>An autosave could not be read, and is kept as “%1”. %2</source>
        <translation>Eine automatische Sicherung ließ sich nicht lesen und bleibt als „%1“ erhalten. %2</translation>
    </message>
    <message>
        <source>Your unsaved work on “%1” is back.</source>
        <translation>Deine ungespeicherte Arbeit an „%1“ ist wieder da.</translation>
    </message>
    <message>
        <source>Unsaved work on “%1” is now in your library.</source>
        <translation>Ungespeicherte Arbeit an „%1“ ist jetzt in deiner Bibliothek.</translation>
    </message>
    <message>
        <source>Unsaved work on “%1” could not go into your library, and is kept for the next start.</source>
        <translation>Ungespeicherte Arbeit an „%1“ konnte nicht in deine Bibliothek und wird für den nächsten Start aufbewahrt.</translation>
    </message>
    <message numerus="yes">
        <source>Your unsaved work on %Ln level(s) is back, each in a tab.</source>
        <translation>
            <numerusform>Deine ungespeicherte Arbeit an %Ln Level ist wieder da, in einem Tab.</numerusform>
            <numerusform>Deine ungespeicherte Arbeit an %Ln Leveln ist wieder da, jedes in einem Tab.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lc::EditSession</name>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Erase selection</source>
        <translation>Auswahl radieren</translation>
    </message>
    <message>
        <source>The tiles were copied from another game, and this one has no “%1”.</source>
        <translation>Die Kacheln stammen aus einem anderen Spiel, und in diesem gibt es „%1“ nicht.</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>Waagerecht spiegeln</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>Senkrecht spiegeln</translation>
    </message>
    <message>
        <source>Rotate right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Rotate left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Turned, the selection would not fit on the board.</source>
        <translation>Gedreht würde die Auswahl nicht aufs Spielfeld passen.</translation>
    </message>
    <message>
        <source>Resize to %1×%2</source>
        <translation>Größe auf %1×%2 ändern</translation>
    </message>
    <message>
        <source>The piece is larger than the board, so only part of it was put down.</source>
        <translation>Das Stück ist größer als das Spielfeld, daher wurde nur ein Teil abgelegt.</translation>
    </message>
</context>
<context>
    <name>lc::EditorActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Alles au&amp;swählen</translation>
    </message>
    <message>
        <source>&amp;Erase Selection</source>
        <translation>Auswahl ra&amp;dieren</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Drag to paint. The right button erases, and Ctrl picks a tile.</source>
        <translation>Ziehen malt. Die rechte Maustaste radiert, Strg nimmt eine Kachel auf.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Drag to clear cells.</source>
        <translation>Ziehen leert Felder.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Drag from end to end. Shift keeps it straight.</source>
        <translation>Zieh von Ende zu Ende. Umschalt hält sie gerade.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Shift fills it.</source>
        <translation>Zieh von Ecke zu Ecke. Umschalt füllt es.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Paints all the joined cells of one kind.</source>
        <translation>Malt alle zusammenhängenden Felder einer Art.</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Takes up the tile that you click.</source>
        <translation>Nimmt die angeklickte Kachel auf.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Drag to select, then drag the selection to move it. Shift copies.</source>
        <translation>Ziehen wählt aus; zieh dann die Auswahl, um sie zu verschieben. Umschalt kopiert.</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Drag to move the view. The middle button does so with any tool.</source>
        <translation>Ziehen verschiebt die Ansicht. Die mittlere Maustaste tut das mit jedem Werkzeug.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Click or draw a frame to select objects, then drag them or their handles. Ctrl turns snapping off.</source>
        <translation>Wähle Objekte per Klick oder Rahmen aus und zieh dann sie oder ihre Griffe. Strg schaltet das Einrasten aus.</translation>
    </message>
    <message>
        <source>Turns the selection, or else the whole board.</source>
        <translation>Wirkt auf die Auswahl, sonst auf das ganze Spielfeld.</translation>
    </message>
    <message>
        <source>Flip Left to Right</source>
        <translation>Waagerecht spiegeln</translation>
    </message>
    <message>
        <source>Flip Top to Bottom</source>
        <translation>Senkrecht spiegeln</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Re&amp;size…</source>
        <translation>&amp;Größe ändern…</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>&amp;Fit the Board</source>
        <translation>Spielfeld &amp;einpassen</translation>
    </message>
    <message>
        <source>Test from the &amp;Cursor</source>
        <translation>Ab dem &amp;Cursor testen</translation>
    </message>
    <message>
        <source>Try the level from the cell that you point at. The level is not changed.</source>
        <translation>Teste das Level ab dem Feld, auf das du zeigst. Das Level bleibt unverändert.</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>D&amp;uplizieren</translation>
    </message>
    <message>
        <source>Add a Point</source>
        <translation>Punkt hinzufügen</translation>
    </message>
    <message>
        <source>Remove the Point</source>
        <translation>Punkt entfernen</translation>
    </message>
    <message>
        <source>Choose the Next Point</source>
        <translation>Nächsten Punkt wählen</translation>
    </message>
    <message>
        <source>Select the Next Object</source>
        <translation>Nächstes Objekt auswählen</translation>
    </message>
    <message>
        <source>Select the Previous Object</source>
        <translation>Voriges Objekt auswählen</translation>
    </message>
    <message>
        <source>Take an Object to Place</source>
        <translation>Objekt zum Setzen nehmen</translation>
    </message>
    <message>
        <source>%1 It starts a new level; Undo goes back to yours.</source>
        <translation>%1 Das beginnt ein neues Level; „Rückgängig“ führt zu deinem zurück.</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, Seed %2</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Überraschung</translation>
    </message>
    <message>
        <source>Search the Palette</source>
        <translation>Palette durchsuchen</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Drag over cells that “Improve This” must not change. Begin on a locked cell to unlock.</source>
        <translation>Ziehe über Felder, die „Verbessern“ nicht ändern darf. Beginne auf einem gesperrten Feld, um zu entsperren.</translation>
    </message>
    <message>
        <source>What you paint, erase or paste also happens on the other side of the board.</source>
        <translation>Was du malst, radierst oder einfügst, geschieht auch auf der anderen Seite des Spielfelds.</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Symmetrie links und rechts</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Symmetrie oben und unten</translation>
    </message>
    <message>
        <source>Lock Selection</source>
        <translation>Auswahl sperren</translation>
    </message>
    <message>
        <source>Unlock Selection</source>
        <translation>Auswahl entsperren</translation>
    </message>
    <message>
        <source>Unlock All</source>
        <translation>Alles entsperren</translation>
    </message>
    <message>
        <source>Improve This…</source>
        <translation>Verbessern…</translation>
    </message>
    <message>
        <source>“Improve This” does not change locked cells. You still can.</source>
        <translation>„Verbessern“ ändert keine gesperrten Felder. Du kannst es weiterhin.</translation>
    </message>
</context>
<context>
    <name>lc::EditorPage</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>As it was opened</source>
        <translation>Wie beim Öffnen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Löser</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Saved in “%1”</source>
        <translation>Gespeichert in „%1“</translation>
    </message>
    <message>
        <source>Saved in your library</source>
        <translation>In deiner Bibliothek gespeichert</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Noch nicht gespeichert</translation>
    </message>
    <message>
        <source>Deleted from your library. Saving brings it back</source>
        <translation>Aus deiner Bibliothek gelöscht. Speichern holt es zurück</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Saved in “%1” and in your library</source>
        <translation>In „%1“ und in deiner Bibliothek gespeichert</translation>
    </message>
    <message>
        <source>Improve</source>
        <translation>Verbessern</translation>
    </message>
</context>
<context>
    <name>lc::ExportController</name>
    <message>
        <source>Copy Share &amp;Code</source>
        <translation>Level&amp;code kopieren</translation>
    </message>
    <message>
        <source>Copy Code for the &amp;Web App</source>
        <translation>Code für die &amp;Web-App kopieren</translation>
    </message>
    <message>
        <source>C&amp;opy as JSON</source>
        <translation>&amp;Als JSON kopieren</translation>
    </message>
    <message>
        <source>Export Playable &amp;Page…</source>
        <translation>Spielbare &amp;Seite exportieren…</translation>
    </message>
    <message>
        <source>Export P&amp;icture…</source>
        <translation>&amp;Bild exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Tiled Map…</source>
        <translation>&amp;Tiled-Karte exportieren…</translation>
    </message>
    <message>
        <source>Export Te&amp;xt Plan…</source>
        <translation>Te&amp;xtplan exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;JSON…</source>
        <translation>&amp;JSON exportieren…</translation>
    </message>
    <message>
        <source>Copied. The web app takes this code, and so does LevelCrafter.</source>
        <translation>Kopiert. Die Web-App nimmt diesen Code an, LevelCrafter auch.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln character(s). Pasting them into LevelCrafter opens the level.</source>
        <translation>
            <numerusform>%Ln Zeichen kopiert. Einfügen in LevelCrafter öffnet das Level.</numerusform>
            <numerusform>%Ln Zeichen kopiert. Einfügen in LevelCrafter öffnet das Level.</numerusform>
        </translation>
    </message>
    <message>
        <source>Writing “%1”…</source>
        <translation>Schreibe „%1“…</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>„%1“ gespeichert.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>%1 replay</source>
        <translation>%1 Replay</translation>
    </message>
    <message>
        <source>Export Tiled &amp;Map as JSON…</source>
        <translation>Tiled-Karte als JSO&amp;N exportieren…</translation>
    </message>
    <message>
        <source>Export So&amp;koban File…</source>
        <translation>Sokoban-Date&amp;i exportieren…</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Wird kopiert…</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln move(s) as %1.</source>
        <translation>
            <numerusform>%Ln Schritt als %1 kopiert.</numerusform>
            <numerusform>%Ln Schritte als %1 kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy &amp;Link</source>
        <translation>&amp;Link kopieren</translation>
    </message>
    <message>
        <source>Link and &amp;QR Code…</source>
        <translation>Link und &amp;QR-Code…</translation>
    </message>
    <message>
        <source>Export &amp;ZIP for itch.io…</source>
        <translation>&amp;ZIP für itch.io exportieren…</translation>
    </message>
    <message>
        <source>Copied. The link plays the level in any browser.</source>
        <translation>Kopiert. Der Link spielt das Level in jedem Browser.</translation>
    </message>
    <message>
        <source>Player for links</source>
        <translation>Player für Links</translation>
    </message>
    <message>
        <source>Export Pack &amp;File…</source>
        <translation>Paket&amp;datei exportieren…</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>lc::FileChooser</name>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Levels, packs and replays</source>
        <translation>Level, Pakete und Replays</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>„%1“ gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
</context>
<context>
    <name>lc::GameScene</name>
    <message>
        <source>You used a hint, so this run is not ranked.</source>
        <translation>Du hast einen Tipp genutzt, daher wird dieser Lauf nicht gewertet.</translation>
    </message>
</context>
<context>
    <name>lc::GameTitleBar</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Ton einschalten</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Ton aus</translation>
    </message>
</context>
<context>
    <name>lc::GameView</name>
    <message>
        <source>Board</source>
        <translation>Spielfeld</translation>
    </message>
</context>
<context>
    <name>lc::GeneratedLevelPanel</name>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Open it in the editor</source>
        <translation>Im Editor öffnen</translation>
    </message>
    <message>
        <source>Unfinished runs</source>
        <translation>Offene Läufe</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Turn %L1 · %2</source>
        <translation>Zug %L1 · %2</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to %1.</source>
        <translation>Ein Seed ist eine ganze Zahl von 0 bis %1.</translation>
    </message>
    <message>
        <source>Kind of level</source>
        <translation>Art des Levels</translation>
    </message>
    <message>
        <source>Seed (optional)</source>
        <translation>Seed (optional)</translation>
    </message>
</context>
<context>
    <name>lc::GuestsTab</name>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Hängt fest</translation>
    </message>
    <message>
        <source>Has won it</source>
        <translation>Hat es gewonnen</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln Lauf</numerusform>
            <numerusform>%Ln Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody is stuck.</source>
        <translation>Niemand hängt fest.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln guest(s) stuck on “%1”.</source>
        <translation>
            <numerusform>%Ln Gast hängt bei „%1“ fest.</numerusform>
            <numerusform>%Ln Gäste hängen bei „%1“ fest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln guest(s) stuck, %1 of them on “%2”.</source>
        <translation>
            <numerusform>%Ln Gast hängt fest, %1 davon bei „%2“.</numerusform>
            <numerusform>%Ln Gäste hängen fest, %1 davon bei „%2“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Gäste</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>How it goes</source>
        <translation>Wie es läuft</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Delete data…</source>
        <translation>Daten löschen…</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Runs on every level</source>
        <translation>Läufe in allen Leveln</translation>
    </message>
    <message>
        <source>Nobody has joined yet. The projector shows them how.</source>
        <translation>Noch ist niemand beigetreten. Der Beamer zeigt, wie es geht.</translation>
    </message>
    <message>
        <source>Choose a guest</source>
        <translation>Wähle einen Gast</translation>
    </message>
    <message>
        <source>Rename a Guest</source>
        <translation>Gast umbenennen</translation>
    </message>
    <message>
        <source>New nickname</source>
        <translation>Neuer Spitzname</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Remove “%1” from the club?</source>
        <translation>„%1“ aus dem Club entfernen?</translation>
    </message>
    <message>
        <source>They leave the room and the boards, and their runs are kept. Lock the room too, or they can join again as someone new.</source>
        <translation>Der Gast verlässt den Raum und die Ranglisten; seine Läufe bleiben erhalten. Sperre auch den Raum, sonst kann er als jemand Neues wieder beitreten.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Delete everything about “%1”?</source>
        <translation>Alles über „%1“ löschen?</translation>
    </message>
    <message>
        <source>Their nickname, their runs and the levels that they handed in are erased, also from the pack and your library. This cannot be undone.</source>
        <translation>Spitzname, Läufe und abgegebene Level werden gelöscht, auch aus dem Paket und deiner Bibliothek. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The guest’s data is deleted.</source>
        <translation>Die Daten des Gasts sind gelöscht.</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Zusammenführen…</translation>
    </message>
    <message>
        <source>Give a guest who has joined twice their place back</source>
        <translation>Einem Gast, der zweimal beigetreten ist, seinen Platz zurückgeben</translation>
    </message>
    <message>
        <source>Merge Two Guests</source>
        <translation>Zwei Gäste zusammenführen</translation>
    </message>
    <message>
        <source>Who else is “%1”? The two become one guest, with the older nickname and the runs and levels of both. This cannot be undone.</source>
        <translation>Wer ist „%1“ noch? Aus beiden wird ein Gast, mit dem älteren Spitznamen und den Läufen und Leveln von beiden. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>“%1” has their place back.</source>
        <translation>„%1“ hat den alten Platz zurück.</translation>
    </message>
</context>
<context>
    <name>lc::HandInsTab</name>
    <message>
        <source>In the pack</source>
        <translation>Im Paket</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Watch their win</source>
        <translation>Sieg ansehen</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation>Abgaben</translation>
    </message>
    <message>
        <source>Nothing has been handed in yet</source>
        <translation>Noch wurde nichts abgegeben</translation>
    </message>
    <message>
        <source>Guests can paint a puzzle in their browser, and hand it in once they have won it. Nobody else sees it until you accept it.</source>
        <translation>Gäste können im Browser ein Rätsel malen und es abgeben, sobald sie es gewonnen haben. Niemand sonst sieht es, bis du es annimmst.</translation>
    </message>
    <message>
        <source>“%1” is in the pack now, for everyone.</source>
        <translation>„%1“ ist jetzt für alle im Paket.</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Wähle ein Level</translation>
    </message>
    <message>
        <source>Made by %1</source>
        <translation>Von %1</translation>
    </message>
</context>
<context>
    <name>lc::HeatMap</name>
    <message>
        <source>Where guests have died</source>
        <translation>Wo Gäste gestorben sind</translation>
    </message>
</context>
<context>
    <name>lc::HintSearch</name>
    <message>
        <source>Looking for a way…</source>
        <translation>Suche einen Weg…</translation>
    </message>
    <message>
        <source>No way on was found from here, but there may be one.</source>
        <translation>Von hier wurde kein Weg gefunden, aber es könnte einen geben.</translation>
    </message>
    <message>
        <source>This can no longer be won. %1 rewinds to where it could, and the run is not ranked.</source>
        <translation>Das ist nicht mehr zu gewinnen. %1 spult dorthin zurück, wo es noch ging, und der Lauf wird nicht gewertet.</translation>
    </message>
    <message>
        <source>This can no longer be won, and no earlier point was found from which it could.</source>
        <translation>Das ist nicht mehr zu gewinnen, und es wurde keine frühere Stelle gefunden, von der aus es ginge.</translation>
    </message>
</context>
<context>
    <name>lc::HomePage</name>
    <message>
        <source>Make a level</source>
        <translation>Level bauen</translation>
    </message>
    <message>
        <source>Paint a level. See it proved. Play it.</source>
        <translation>Level malen. Beweisen lassen. Spielen.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>A new one each day, the same for everyone.</source>
        <translation>Jeden Tag neu, für alle gleich.</translation>
    </message>
    <message>
        <source>Host a club</source>
        <translation>Club eröffnen</translation>
    </message>
    <message>
        <source>A room full of phones plays, races and hands in levels.</source>
        <translation>Ein Raum voller Handys spielt, rennt um die Wette und gibt Level ab.</translation>
    </message>
</context>
<context>
    <name>lc::HowToPlay</name>
    <message>
        <source>%1 starts again, and %2 or Esc pauses.</source>
        <translation>%1 startet neu, %2 oder Esc pausiert.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Alles klar</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>%1 starts again, and %2 pauses.</source>
        <translation>%1 beginnt von vorn, und %2 pausiert.</translation>
    </message>
</context>
<context>
    <name>lc::ImportController</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und %n weiteres.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Pasted levels</source>
        <translation>Eingefügte Level</translation>
    </message>
    <message>
        <source>It holds no level.</source>
        <translation>Es enthält kein Level.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln level(s) to your library.</source>
        <translation>
            <numerusform>%Ln Level zu deiner Bibliothek hinzugefügt.</numerusform>
            <numerusform>%Ln Level zu deiner Bibliothek hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>%1 That level was left out.</source>
        <translation>%1 Dieses Level wurde ausgelassen.</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy a share code, a level’s JSON or cells of a spreadsheet first.</source>
        <translation>Es gibt nichts einzufügen. Kopiere zuerst einen Levelcode, das JSON eines Levels oder Zellen einer Tabelle.</translation>
    </message>
    <message>
        <source>The library is only in memory, so they will be gone when you quit.</source>
        <translation>Die Bibliothek liegt nur im Arbeitsspeicher, daher sind sie nach dem Beenden weg.</translation>
    </message>
    <message>
        <source>Adding levels to your library: %L1 of %L2…</source>
        <translation>Level werden zu deiner Bibliothek hinzugefügt: %L1 von %L2…</translation>
    </message>
    <message>
        <source>This file is from “%1”. The editor shows it drawn with tiles.</source>
        <translation>Diese Datei stammt aus „%1“. Der Editor zeigt sie aus Kacheln gezeichnet.</translation>
    </message>
    <message>
        <source>Play the Original</source>
        <translation>Original spielen</translation>
    </message>
</context>
<context>
    <name>lc::ImprovePanel</name>
    <message>
        <source>Lock cells</source>
        <translation>Felder sperren</translation>
    </message>
    <message>
        <source>Then drag over the cells that must stay as they are</source>
        <translation>Ziehe dann über die Felder, die so bleiben sollen</translation>
    </message>
    <message>
        <source>Unlock all</source>
        <translation>Alles entsperren</translation>
    </message>
    <message>
        <source>What to aim for</source>
        <translation>Art des Ziels</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Aim for</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>no known win</source>
        <translation>kein Sieg bekannt</translation>
    </message>
    <message>
        <source>%1 of 10</source>
        <translation>%1 von 10</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Jetzt: %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Find others</source>
        <translation>Andere suchen</translation>
    </message>
    <message>
        <source>Find versions</source>
        <translation>Varianten suchen</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Nothing nearer to the goal was found. Try again, unlock some cells, or choose another goal.</source>
        <translation>Nichts gefunden, was dem Ziel näher kommt. Versuche es noch einmal, entsperre Felder oder wähle ein anderes Ziel.</translation>
    </message>
    <message>
        <source>Applied. Undo brings your level back, and the other versions with it.</source>
        <translation>Angewendet. „Rückgängig“ bringt dein Level zurück, und mit ihm die anderen Varianten.</translation>
    </message>
    <message>
        <source>Finds versions of your level that come near the goal, and can all be won. Lock the cells that must stay as they are.</source>
        <translation>Sucht Varianten deines Levels, die dem Ziel nahekommen und alle lösbar sind. Sperre die Felder, die so bleiben sollen.</translation>
    </message>
</context>
<context>
    <name>lc::Inspector</name>
    <message>
        <source>Back to the level’s settings</source>
        <translation>Zurück zu den Leveleinstellungen</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n Objekt</numerusform>
            <numerusform>%n Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>They move, turn and are copied together. Select one alone to see its settings.</source>
        <translation>Sie werden gemeinsam verschoben, gedreht und kopiert. Wähle eines allein aus, um seine Einstellungen zu sehen.</translation>
    </message>
    <message>
        <source>Drag a gold point to move it, or a + to add one.</source>
        <translation>Zieh einen goldenen Punkt, um ihn zu verschieben, oder ein +, um einen hinzuzufügen.</translation>
    </message>
    <message>
        <source>Drag the gold point to set how far it goes.</source>
        <translation>Zieh den goldenen Punkt, um die Reichweite festzulegen.</translation>
    </message>
</context>
<context>
    <name>lc::LeaderboardView</name>
    <message>
        <source>Leaderboard</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>#</source>
        <comment>place in a ranking</comment>
        <translation>#</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>No ranked win yet. Play-tests, hints and undo among bombs do not count.</source>
        <translation>Noch kein gewerteter Sieg. Testspiele, Tipps und Zurücknehmen zwischen Bomben zählen nicht.</translation>
    </message>
</context>
<context>
    <name>lc::LeaderboardWindow</name>
    <message>
        <source>#</source>
        <comment>place in a ranking</comment>
        <translation>#</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Total score</source>
        <translation>Gesamtpunkte</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Leaderboards</source>
        <translation>Bestenlisten</translation>
    </message>
    <message>
        <source>&amp;Global</source>
        <translation>&amp;Gesamt</translation>
    </message>
    <message>
        <source>By &amp;level</source>
        <translation>Nach &amp;Level</translation>
    </message>
    <message>
        <source>&amp;Featured</source>
        <translation>&amp;Empfohlen</translation>
    </message>
    <message>
        <source>This &amp;computer</source>
        <translation>Dieser &amp;Computer</translation>
    </message>
    <message>
        <source>&amp;Online</source>
        <translation>&amp;Online</translation>
    </message>
    <message>
        <source>Global ranking</source>
        <translation>Gesamtwertung</translation>
    </message>
    <message>
        <source>Each player’s best scores on the easy, medium and hard puzzles in this library, added up.</source>
        <translation>Die Summe der Bestwerte jedes Spielers in den leichten, mittleren und schweren Rätseln dieser Bibliothek.</translation>
    </message>
    <message>
        <source>Nobody is ranked yet. Win a puzzle to take first place.</source>
        <translation>Noch ist niemand platziert. Gewinne ein Rätsel und hol dir Platz eins.</translation>
    </message>
    <message>
        <source>Featured</source>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>Best scores on the built-in levels and the featured ones, added up.</source>
        <translation>Die Summe der Bestwerte in den mitgelieferten und den empfohlenen Leveln.</translation>
    </message>
    <message>
        <source>Best scores on other people’s easy, medium and hard puzzles, added up.</source>
        <translation>Die Summe der Bestwerte in den leichten, mittleren und schweren Rätseln anderer.</translation>
    </message>
    <message>
        <source>No level matches</source>
        <translation>Kein Level passt</translation>
    </message>
    <message>
        <source>Try other words.</source>
        <translation>Versuch andere Wörter.</translation>
    </message>
</context>
<context>
    <name>lc::LevelBrowser</name>
    <message>
        <source>Make a level</source>
        <translation>Level bauen</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Suche leeren</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Neueste zuerst</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>Leichte zuerst</translation>
    </message>
    <message>
        <source>By best score</source>
        <translation>Nach Bestwert</translation>
    </message>
    <message>
        <source>No level here matches</source>
        <translation>Hier passt kein Level</translation>
    </message>
    <message>
        <source>No daily levels yet</source>
        <translation>Noch keine Tageslevel</translation>
    </message>
    <message>
        <source>Play today’s puzzle or dungeon, and it will be kept here.</source>
        <translation>Spiel das Rätsel oder den Dungeon von heute, dann findest du beides hier.</translation>
    </message>
    <message>
        <source>No drafts</source>
        <translation>Keine Entwürfe</translation>
    </message>
    <message>
        <source>A level that you save before it can be won waits here.</source>
        <translation>Hier wartet ein Level, das du speicherst, bevor es lösbar ist.</translation>
    </message>
    <message>
        <source>Nothing is deleted</source>
        <translation>Nichts ist gelöscht</translation>
    </message>
    <message>
        <source>A level that you delete can be brought back from here.</source>
        <translation>Ein gelöschtes Level kannst du von hier zurückholen.</translation>
    </message>
    <message>
        <source>This pack is empty</source>
        <translation>Dieses Paket ist leer</translation>
    </message>
    <message>
        <source>No levels yet</source>
        <translation>Noch keine Level</translation>
    </message>
    <message>
        <source>Paint your first one, or import a level that someone has shared.</source>
        <translation>Male dein erstes oder importiere ein Level, das jemand geteilt hat.</translation>
    </message>
    <message>
        <source>The library cannot be read</source>
        <translation>Die Bibliothek lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>Your levels appear here as soon as it can.</source>
        <translation>Deine Level erscheinen hier, sobald es wieder geht.</translation>
    </message>
    <message>
        <source>Try other words, fewer filters or another collection.</source>
        <translation>Versuch andere Wörter, weniger Filter oder eine andere Sammlung.</translation>
    </message>
    <message>
        <source>Select levels in another collection and choose “Add to a pack”.</source>
        <translation>Wähle Level in einer anderen Sammlung aus und dann „Zu einem Paket hinzufügen“.</translation>
    </message>
</context>
<context>
    <name>lc::LevelCardPanel</name>
    <message>
        <source>Plays</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Clear rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Deine Bewertung</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rating(s)</source>
        <translation>
            <numerusform>%Ln Bewertung</numerusform>
            <numerusform>%Ln Bewertungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 and %3 given up, by %4.</source>
        <translation>%1, %2 und %3-mal aufgegeben, von %4.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln clear(s)</source>
        <translation>
            <numerusform>%Ln Sieg</numerusform>
            <numerusform>%Ln Siege</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln death(s)</source>
        <translation>
            <numerusform>%Ln Tod</numerusform>
            <numerusform>%Ln Tode</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other player(s)</source>
        <translation>
            <numerusform>%Ln anderen Person</numerusform>
            <numerusform>%Ln anderen Personen</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody has played it yet.</source>
        <translation>Noch hat es niemand gespielt.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
</context>
<context>
    <name>lc::LevelDetails</name>
    <message>
        <source>Your best</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Clear rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>No level selected</source>
        <translation>Kein Level ausgewählt</translation>
    </message>
    <message>
        <source>Select one to see its scores and runs.</source>
        <translation>Wähle eines aus, um seine Punkte und Läufe zu sehen.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) selected</source>
        <translation>
            <numerusform>%n Level ausgewählt</numerusform>
            <numerusform>%n Level ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Play them in order, or make a pack.</source>
        <translation>Spiel sie der Reihe nach oder mach ein Paket daraus.</translation>
    </message>
    <message>
        <source>Last changed: %1</source>
        <translation>Zuletzt geändert: %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Earlier board</source>
        <translation>Früheres Spielfeld</translation>
    </message>
    <message>
        <source>Win this level, and your run will be here to watch.</source>
        <translation>Gewinne dieses Level, dann kannst du deinen Lauf hier ansehen.</translation>
    </message>
</context>
<context>
    <name>lc::LevelListModel</name>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Tageslevel</translation>
    </message>
</context>
<context>
    <name>lc::LevelLoader</name>
    <message>
        <source>“%1” cannot be played yet. %2</source>
        <translation>„%1“ lässt sich noch nicht spielen. %2</translation>
    </message>
    <message>
        <source>This run has ended meanwhile.</source>
        <translation>Dieser Lauf ist inzwischen beendet.</translation>
    </message>
</context>
<context>
    <name>lc::LevelModel</name>
    <message>
        <source>That would make %1 moving things, and a level can hold %2.</source>
        <translation>Das ergäbe %1 bewegliche Dinge, und ein Level fasst %2.</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Spalte %1, Zeile %2: %3</translation>
    </message>
</context>
<context>
    <name>lc::LevelPage</name>
    <message>
        <source>More about this level</source>
        <translation>Mehr zu diesem Level</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Keeps it in your library, to play with no network</source>
        <translation>Legt es in deine Bibliothek, zum Spielen ohne Netz</translation>
    </message>
    <message>
        <source>Copied the link. Pasting it into LevelCrafter opens this page.</source>
        <translation>Link kopiert. In LevelCrafter eingefügt, öffnet er diese Seite.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Lädt…</translation>
    </message>
    <message>
        <source>This level did not load</source>
        <translation>Dieses Level wurde nicht geladen</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>In your library</source>
        <translation>In deiner Bibliothek</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Open in the &amp;Editor</source>
        <translation>Im &amp;Editor öffnen</translation>
    </message>
    <message>
        <source>Make &amp;Public</source>
        <translation>Ö&amp;ffentlich machen</translation>
    </message>
    <message>
        <source>Make Un&amp;listed</source>
        <translation>&amp;Nicht mehr listen</translation>
    </message>
    <message>
        <source>&amp;Unpublish</source>
        <translation>&amp;Zurückziehen</translation>
    </message>
    <message>
        <source>Your update is being checked</source>
        <translation>Deine Aktualisierung wird geprüft</translation>
    </message>
    <message>
        <source>Your update was not accepted. %1</source>
        <translation>Deine Aktualisierung wurde nicht angenommen. %1</translation>
    </message>
    <message>
        <source>Not accepted. %1</source>
        <translation>Nicht angenommen. %1</translation>
    </message>
    <message>
        <source>Hidden by a moderator</source>
        <translation>Von der Moderation ausgeblendet</translation>
    </message>
</context>
<context>
    <name>lc::LevelSetTabButton</name>
    <message>
        <source>%L1 of %L2 cleared</source>
        <translation>%L1 von %L2 geschafft</translation>
    </message>
</context>
<context>
    <name>lc::LevelSetTabs</name>
    <message>
        <source>In your library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>None of your own yet</source>
        <translation>Noch keine eigenen Level</translation>
    </message>
    <message>
        <source>What you make, import or download will be here.</source>
        <translation>Was du baust, importierst oder herunterlädst, erscheint hier.</translation>
    </message>
    <message>
        <source>Make one</source>
        <translation>Level bauen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu starten</translation>
    </message>
</context>
<context>
    <name>lc::LevelTabs</name>
    <message>
        <source>Open levels</source>
        <translation>Geöffnete Level</translation>
    </message>
    <message>
        <source>Close the level</source>
        <translation>Level schließen</translation>
    </message>
    <message>
        <source>Untitled level</source>
        <translation>Unbenanntes Level</translation>
    </message>
</context>
<context>
    <name>lc::LevelsTab</name>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Hängt fest</translation>
    </message>
    <message>
        <source>Won by</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Tode</translation>
    </message>
    <message>
        <source>Made by %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>Where guests died in “%1”</source>
        <translation>Wo Gäste in „%1“ gestorben sind</translation>
    </message>
    <message>
        <source>Nobody has died in “%1”</source>
        <translation>In „%1“ ist niemand gestorben</translation>
    </message>
</context>
<context>
    <name>lc::LibraryChanges</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>„%1“ gelöscht.</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n level(s).</source>
        <translation>
            <numerusform>%n Level gelöscht.</numerusform>
            <numerusform>%n Level gelöscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Built-in levels stay.</source>
        <translation>%1 Mitgelieferte Level bleiben.</translation>
    </message>
    <message>
        <source>Pack %1</source>
        <translation>Paket %1</translation>
    </message>
    <message numerus="yes">
        <source>“%1” now has %n level(s).</source>
        <translation>
            <numerusform>„%1“ hat jetzt %n Level.</numerusform>
            <numerusform>„%1“ hat jetzt %n Level.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n level(s) out of “%1”.</source>
        <translation>
            <numerusform>%n Level aus „%1“ genommen.</numerusform>
            <numerusform>%n Level aus „%1“ genommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed the pack “%1”. Its levels stay in the library.</source>
        <translation>Das Paket „%1“ wurde entfernt. Seine Level bleiben in der Bibliothek.</translation>
    </message>
    <message>
        <source>Backed up the library to “%1”.</source>
        <translation>Die Bibliothek wurde in „%1“ gesichert.</translation>
    </message>
    <message>
        <source>Restored “%1”.</source>
        <translation>„%1“ wiederhergestellt.</translation>
    </message>
    <message>
        <source>%1 The library as it was is kept in “%2”.</source>
        <translation>%1 Die bisherige Bibliothek liegt in „%2“.</translation>
    </message>
</context>
<context>
    <name>lc::LibraryPage</name>
    <message>
        <source>&amp;New pack</source>
        <translation>&amp;Neues Paket</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Back up the library</source>
        <translation>Bibliothek sichern</translation>
    </message>
    <message>
        <source>Library backups</source>
        <translation>Sicherungen der Bibliothek</translation>
    </message>
</context>
<context>
    <name>lc::LibraryWatcher</name>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>lc::LinkDialog</name>
    <message>
        <source>Copy Link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Copy QR Code</source>
        <translation>QR-Code kopieren</translation>
    </message>
    <message>
        <source>Link and QR Code</source>
        <translation>Link und QR-Code</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>QR-Code</translation>
    </message>
    <message>
        <source>Save the Player…</source>
        <translation>Player speichern…</translation>
    </message>
    <message>
        <source>Copied. The link holds the whole level.</source>
        <translation>Kopiert. Der Link enthält das ganze Level.</translation>
    </message>
    <message>
        <source>Copied the QR code as a picture.</source>
        <translation>Der QR-Code wurde als Bild kopiert.</translation>
    </message>
    <message>
        <source>Your player’s address</source>
        <translation>Adresse deines Players</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>A link opens the level in a browser, with nothing to install. Save the player, put that one file on any web host, and type its address above. You do that only once.</source>
        <translation>Ein Link öffnet das Level im Browser, ohne Installation. Speichere den Player, lege diese eine Datei auf einen beliebigen Webserver und trage oben seine Adresse ein. Das machst du nur einmal.</translation>
    </message>
    <message>
        <source>This link has %L1 characters, and a QR code holds %L2. Copy the link, or export a page.</source>
        <translation>Dieser Link hat %L1 Zeichen, ein QR-Code fasst %L2. Kopiere den Link oder exportiere eine Seite.</translation>
    </message>
</context>
<context>
    <name>lc::ListFrame</name>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>That did not load</source>
        <translation>Das wurde nicht geladen</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Lädt…</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln item(s) that this version cannot read.</source>
        <translation>
            <numerusform>Weggelassen: %Ln Eintrag, den diese Version nicht lesen kann.</numerusform>
            <numerusform>Weggelassen: %Ln Einträge, die diese Version nicht lesen kann.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lc::LiveTable</name>
    <message>
        <source>Watch this run</source>
        <translation>Diesen Lauf ansehen</translation>
    </message>
</context>
<context>
    <name>lc::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;New Level…</source>
        <translation>&amp;Neues Level…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Testen</translation>
    </message>
    <message>
        <source>Try the level as it is, unranked. The same key comes back.</source>
        <translation>Teste das Level, wie es ist, ohne Wertung. Dieselbe Taste führt zurück.</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Save the level and play it for a score.</source>
        <translation>Speichere das Level und spiel es um Punkte.</translation>
    </message>
    <message>
        <source>S&amp;hare</source>
        <translation>&amp;Teilen</translation>
    </message>
    <message>
        <source>&amp;Leaderboards</source>
        <translation>&amp;Bestenlisten</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Bestenlisten</translation>
    </message>
    <message>
        <source>Settin&amp;gs…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open from &amp;Library</source>
        <translation>Aus der &amp;Bibliothek öffnen</translation>
    </message>
    <message>
        <source>&amp;Import into Library…</source>
        <translation>In die Bibliothek &amp;importieren…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Liste leeren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>Pastes copied tiles, or opens a share code or a level’s JSON.</source>
        <translation>Fügt kopierte Kacheln ein oder öffnet einen Levelcode oder das JSON eines Levels.</translation>
    </message>
    <message>
        <source>&amp;Overlays</source>
        <translation>E&amp;inblendungen</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>Be&amp;reiche</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Ton aus</translation>
    </message>
    <message>
        <source>Full &amp;Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;About LevelCrafter</source>
        <translation>Über &amp;LevelCrafter</translation>
    </message>
    <message>
        <source>About LevelCrafter</source>
        <translation>Über LevelCrafter</translation>
    </message>
    <message>
        <source>LevelCrafter %1

Paint a level, see it proved winnable, play it and share it.
Free software under the MIT licence, built with Qt %2.</source>
        <translation>LevelCrafter %1

Male ein Level, lass seine Lösbarkeit beweisen, spiel es und teile es.
Freie Software unter der MIT-Lizenz, gebaut mit Qt %2.</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>“%1” is no longer there, and has been taken off the list.</source>
        <translation>„%1“ ist nicht mehr da und wurde von der Liste genommen.</translation>
    </message>
    <message>
        <source>Ne&amp;xt Tab</source>
        <translation>Näc&amp;hster Tab</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>&amp;Vorheriger Tab</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>T&amp;ab schließen</translation>
    </message>
    <message>
        <source>Host a Club…</source>
        <translation>Club eröffnen…</translation>
    </message>
</context>
<context>
    <name>lc::Minimap</name>
    <message>
        <source>Map of the board</source>
        <translation>Übersicht des Spielfelds</translation>
    </message>
</context>
<context>
    <name>lc::ModerationController</name>
    <message>
        <source>Moderation</source>
        <translation>Moderation</translation>
    </message>
    <message>
        <source>You are no longer a moderator of this community.</source>
        <translation>Du moderierst diese Community nicht mehr.</translation>
    </message>
    <message>
        <source>Moderation (%1)</source>
        <translation>Moderation (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln reported thing(s) to look at</source>
        <translation>
            <numerusform>%Ln gemeldeter Inhalt zu prüfen</numerusform>
            <numerusform>%Ln gemeldete Inhalte zu prüfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop &amp;Featuring</source>
        <translation>Nicht mehr empfe&amp;hlen</translation>
    </message>
    <message>
        <source>&amp;Feature This Level</source>
        <translation>Dieses Level empfe&amp;hlen</translation>
    </message>
    <message>
        <source>&amp;Hide This Level</source>
        <translation>Dieses Level &amp;verbergen</translation>
    </message>
    <message>
        <source>Ba&amp;n %1</source>
        <translation>%1 &amp;sperren</translation>
    </message>
    <message>
        <source>&amp;Hide This Comment</source>
        <translation>Diesen Kommentar &amp;verbergen</translation>
    </message>
</context>
<context>
    <name>lc::ModerationPage</name>
    <message>
        <source>Dismiss</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Undo this</source>
        <translation>Rückgängig machen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>Protokoll durchsuchen</translation>
    </message>
    <message>
        <source>Search by level or player</source>
        <translation>Nach Level oder Spieler suchen</translation>
    </message>
    <message>
        <source>Moderation</source>
        <translation>Moderation</translation>
    </message>
    <message>
        <source>A featured puzzle counts on the Featured leaderboard.</source>
        <translation>Ein empfohlenes Rätsel zählt für die Bestenliste „Empfohlen“.</translation>
    </message>
    <message>
        <source>Nobody else sees what is hidden.</source>
        <translation>Was verborgen ist, sieht sonst niemand.</translation>
    </message>
    <message>
        <source>Closes these reports, and changes nothing else.</source>
        <translation>Schließt diese Meldungen und ändert sonst nichts.</translation>
    </message>
    <message>
        <source>Open reports</source>
        <translation>Offene Meldungen</translation>
    </message>
    <message>
        <source>No open reports</source>
        <translation>Keine offenen Meldungen</translation>
    </message>
    <message>
        <source>What players report will be here.
To feature or hide something that nobody has reported, open its level in Community and use the ⋯ menu.</source>
        <translation>Was gemeldet wird, erscheint hier.
Um etwas zu empfehlen oder zu verbergen, das niemand gemeldet hat, öffne das Level in der Community und nimm das Menü ⋯.</translation>
    </message>
    <message>
        <source>Show comment</source>
        <translation>Kommentar zeigen</translation>
    </message>
    <message>
        <source>Hide comment</source>
        <translation>Kommentar verbergen</translation>
    </message>
    <message>
        <source>Show level</source>
        <translation>Level zeigen</translation>
    </message>
    <message>
        <source>Hide level</source>
        <translation>Level verbergen</translation>
    </message>
    <message>
        <source>Lift ban</source>
        <translation>Sperre aufheben</translation>
    </message>
    <message>
        <source>Ban author</source>
        <translation>Autor sperren</translation>
    </message>
    <message>
        <source>Stop featuring</source>
        <translation>Nicht mehr empfehlen</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Empfehlen</translation>
    </message>
    <message>
        <source>Reports (%1)</source>
        <translation>Meldungen (%1)</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Nothing has been done yet</source>
        <translation>Noch ist nichts geschehen</translation>
    </message>
    <message>
        <source>Deal with a report, and it will be here to undo.</source>
        <translation>Bearbeite eine Meldung, dann kannst du es hier rückgängig machen.</translation>
    </message>
    <message>
        <source>No entry matches</source>
        <translation>Kein Eintrag passt</translation>
    </message>
    <message>
        <source>Try a piece of a level’s name, or of a player’s.</source>
        <translation>Versuch es mit einem Teil eines Level- oder Spielernamens.</translation>
    </message>
</context>
<context>
    <name>lc::ModeratorActions</name>
    <message>
        <source>That has been dealt with already. The log shows how.</source>
        <translation>Das ist schon erledigt. Wie, steht im Protokoll.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
</context>
<context>
    <name>lc::Navigator</name>
    <message>
        <source>Places</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>lc::NetworkBar</name>
    <message>
        <source>Wi-Fi</source>
        <translation>WLAN</translation>
    </message>
    <message>
        <source>Open to my network</source>
        <translation>Für mein Netzwerk öffnen</translation>
    </message>
    <message>
        <source>Close to the network</source>
        <translation>Fürs Netzwerk schließen</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Anyone with the room code can join, on any network that this computer is on.</source>
        <translation>Wer den Raumcode hat, kann aus jedem Netzwerk dieses Computers beitreten.</translation>
    </message>
    <message>
        <source>Anyone on this network who has the room code can join.</source>
        <translation>Wer in diesem Netzwerk den Raumcode hat, kann beitreten.</translation>
    </message>
    <message>
        <source>This computer has left the network that the club was on.</source>
        <translation>Dieser Computer hat das Netzwerk des Clubs verlassen.</translation>
    </message>
    <message>
        <source>Only this computer can reach the club.</source>
        <translation>Nur dieser Computer erreicht den Club.</translation>
    </message>
    <message>
        <source>This computer is on no network. Join a Wi-Fi or a phone’s hotspot; it needs no internet.</source>
        <translation>Dieser Computer ist in keinem Netzwerk. Nimm ein WLAN oder einen Handy-Hotspot; Internet ist nicht nötig.</translation>
    </message>
    <message>
        <source>Open on %1. The connection is not encrypted.</source>
        <translation>Offen über %1. Die Verbindung ist nicht verschlüsselt.</translation>
    </message>
    <message>
        <source>Once you open it, anyone on that network with the room code can join.</source>
        <translation>Nach dem Öffnen kann dort jeder mit dem Raumcode beitreten.</translation>
    </message>
</context>
<context>
    <name>lc::NewLevelDialog</name>
    <message>
        <source>Another</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>Neues Level</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The same seed gives the same level on any computer</source>
        <translation>Derselbe Seed ergibt auf jedem Computer dasselbe Level</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Difficulty and size</source>
        <translation>Schwierigkeit und Größe</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>A bare board. The Solver panel says what it still needs.</source>
        <translation>Ein leeres Spielfeld. Der Bereich „Löser“ sagt, was noch fehlt.</translation>
    </message>
    <message>
        <source>A seed goes up to %1.</source>
        <translation>Ein Seed geht bis %1.</translation>
    </message>
    <message>
        <source>Untitled level</source>
        <translation>Unbenanntes Level</translation>
    </message>
    <message>
        <source>Tick what the level must need, or let the seed choose.</source>
        <translation>Hake an, was das Level brauchen soll, oder lass den Seed wählen.</translation>
    </message>
</context>
<context>
    <name>lc::ObjectEditor</name>
    <message>
        <source>Move: %1</source>
        <translation>Verschieben: %1</translation>
    </message>
    <message>
        <source>Resize: %1</source>
        <translation>Größe ändern: %1</translation>
    </message>
    <message>
        <source>Shape the motion: %1</source>
        <translation>Bewegung formen: %1</translation>
    </message>
    <message>
        <source>Add a point: %1</source>
        <translation>Punkt hinzufügen: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n Objekt</numerusform>
            <numerusform>%n Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>Place: %1</source>
        <translation>Setzen: %1</translation>
    </message>
    <message>
        <source>Duplicate: %1</source>
        <translation>Duplizieren: %1</translation>
    </message>
    <message>
        <source>A level has only one of these.</source>
        <translation>Davon hat ein Level nur eines.</translation>
    </message>
    <message>
        <source>Remove a point: %1</source>
        <translation>Punkt entfernen: %1</translation>
    </message>
    <message>
        <source>A path needs at least one point.</source>
        <translation>Ein Pfad braucht mindestens einen Punkt.</translation>
    </message>
    <message>
        <source>Delete: %1</source>
        <translation>Löschen: %1</translation>
    </message>
    <message numerus="yes">
        <source>The clipboard takes up to %n object(s). Duplicate takes more.</source>
        <translation>
            <numerusform>Die Zwischenablage fasst bis zu %n Objekt. Duplizieren schafft mehr.</numerusform>
            <numerusform>Die Zwischenablage fasst bis zu %n Objekte. Duplizieren schafft mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>Ändern: %1</translation>
    </message>
</context>
<context>
    <name>lc::ObjectList</name>
    <message>
        <source>Snap</source>
        <translation>Einrasten</translation>
    </message>
    <message>
        <source>Hold Ctrl to drag without it.</source>
        <translation>Halte Strg, um frei zu ziehen.</translation>
    </message>
    <message>
        <source>Snap to whole tiles</source>
        <translation>Raster: ganze Kacheln</translation>
    </message>
    <message>
        <source>Snap to half tiles</source>
        <translation>Raster: halbe Kacheln</translation>
    </message>
    <message>
        <source>Snap to quarter tiles</source>
        <translation>Raster: Viertelkacheln</translation>
    </message>
    <message>
        <source>No snapping</source>
        <translation>Kein Raster</translation>
    </message>
    <message>
        <source>Objects in the level</source>
        <translation>Objekte im Level</translation>
    </message>
</context>
<context>
    <name>lc::ObjectModel</name>
    <message>
        <source>%1 in column %2, row %3</source>
        <translation>%1 in Spalte %2, Zeile %3</translation>
    </message>
</context>
<context>
    <name>lc::OnlineBoardView</name>
    <message>
        <source>#</source>
        <comment>place in a ranking</comment>
        <translation>#</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Blocked player</source>
        <translation>Blockierter Spieler</translation>
    </message>
    <message>
        <source>Higher places</source>
        <translation>Höhere Plätze</translation>
    </message>
    <message>
        <source>Lower places</source>
        <translation>Tiefere Plätze</translation>
    </message>
    <message>
        <source>Jump to me</source>
        <translation>Zu mir springen</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Antreten</translation>
    </message>
    <message>
        <source>Online leaderboard</source>
        <translation>Online-Bestenliste</translation>
    </message>
    <message>
        <source>This level is not online. Once it is published, it has a leaderboard here.</source>
        <translation>Dieses Level ist nicht online. Sobald es veröffentlicht ist, hat es hier eine Bestenliste.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Lädt…</translation>
    </message>
    <message>
        <source>Nobody is ranked here yet.</source>
        <translation>Hier ist noch niemand platziert.</translation>
    </message>
    <message>
        <source>Play against the ghost of the chosen run, or else of the first</source>
        <translation>Spiel gegen den Geist des gewählten Laufs, sonst gegen den des ersten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln Spieler</numerusform>
            <numerusform>%Ln Spieler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) could not be read</source>
        <translation>
            <numerusform>%n Zeile nicht lesbar</numerusform>
            <numerusform>%n Zeilen nicht lesbar</numerusform>
        </translation>
    </message>
    <message>
        <source>Win it to watch their runs</source>
        <translation>Gewinne es, um ihre Läufe anzusehen</translation>
    </message>
    <message>
        <source>You are number %L1</source>
        <translation>Du bist auf Platz %L1</translation>
    </message>
</context>
<context>
    <name>lc::OutboxStatusLine</name>
    <message>
        <source>Send now</source>
        <translation>Jetzt senden</translation>
    </message>
    <message>
        <source>Log in again to send.</source>
        <translation>Melde dich zum Senden neu an.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) waiting to be sent.</source>
        <translation>
            <numerusform>%Ln Lauf wartet aufs Senden.</numerusform>
            <numerusform>%Ln Läufe warten aufs Senden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) being checked.</source>
        <translation>
            <numerusform>%Ln Lauf wird geprüft.</numerusform>
            <numerusform>%Ln Läufe werden geprüft.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>lc::OverlayBar</name>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>The way that the solver takes.</source>
        <translation>Der Weg, den der Löser nimmt.</translation>
    </message>
    <message>
        <source>Patrols</source>
        <translation>Patrouillen</translation>
    </message>
    <message>
        <source>The lane of each danger.</source>
        <translation>Die Bahn jeder Gefahr.</translation>
    </message>
    <message>
        <source>Unreachable Cells</source>
        <translation>Unerreichbare Felder</translation>
    </message>
    <message>
        <source>Where the player can never get to.</source>
        <translation>Wohin der Spieler nie gelangen kann.</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Tode</translation>
    </message>
    <message>
        <source>Where runs on this board have died.</source>
        <translation>Wo Läufe auf diesem Spielfeld tödlich endeten.</translation>
    </message>
    <message>
        <source>Reach of a Jump</source>
        <translation>Sprungweite</translation>
    </message>
    <message>
        <source>How far the player can jump from the cursor.</source>
        <translation>Wie weit der Spieler vom Cursor aus springen kann.</translation>
    </message>
</context>
<context>
    <name>lc::PackChooser</name>
    <message>
        <source>Host a club</source>
        <translation>Club eröffnen</translation>
    </message>
    <message>
        <source>Everyone in the room joins in a phone’s browser, to play, race and hand in levels. They need no account, no app and no internet.</source>
        <translation>Alle im Raum treten im Browser ihres Handys bei, um zu spielen, um die Wette zu rennen und Level abzugeben. Sie brauchen kein Konto, keine App und kein Internet.</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>Pick the levels to start with</source>
        <translation>Wähle die Level für den Anfang</translation>
    </message>
    <message>
        <source>Earlier clubs</source>
        <translation>Frühere Clubs</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>A club that you host is kept here, with its guests and results, to go on another day.</source>
        <translation>Deine Clubs bleiben hier mit Gästen und Ergebnissen, damit es an einem anderen Tag weitergehen kann.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln guest(s)</source>
        <translation>
            <numerusform>%Ln Gast</numerusform>
            <numerusform>%Ln Gäste</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln Lauf</numerusform>
            <numerusform>%Ln Läufe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln Level</numerusform>
            <numerusform>%Ln Level</numerusform>
        </translation>
    </message>
    <message>
        <source>Your pack</source>
        <translation>Dein Paket</translation>
    </message>
</context>
<context>
    <name>lc::PackEditor</name>
    <message>
        <source>A bit of story, or a tip. It may stay empty.</source>
        <translation>Ein Stück Geschichte oder ein Tipp. Darf leer bleiben.</translation>
    </message>
    <message>
        <source>Shown once every level is won.</source>
        <translation>Erscheint, sobald alle Level gewonnen sind.</translation>
    </message>
    <message>
        <source>Edit Pack</source>
        <translation>Paket bearbeiten</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Difficulty along the pack, as the solver rates it</source>
        <translation>Schwierigkeit im Verlauf des Pakets, wie der Löser sie einschätzt</translation>
    </message>
    <message>
        <source>Levels in the order of play</source>
        <translation>Level in Spielreihenfolge</translation>
    </message>
    <message>
        <source>Drag the levels into their order.</source>
        <translation>Ziehe die Level in ihre Reihenfolge.</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>Text before this level</source>
        <translation>Text vor diesem Level</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>The title and the author can each have up to %1 characters.</source>
        <translation>Titel und Autor dürfen je bis zu %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>A text can have up to %L1 characters.</source>
        <translation>Ein Text darf bis zu %L1 Zeichen haben.</translation>
    </message>
    <message>
        <source>The pack is not saved. %1</source>
        <translation>Das Paket ist nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Difficulty %1 of 10</source>
        <translation>Schwierigkeit %1 von 10</translation>
    </message>
    <message>
        <source>No win is known</source>
        <translation>Kein Sieg bekannt</translation>
    </message>
    <message>
        <source>Text before “%1”</source>
        <translation>Text vor „%1“</translation>
    </message>
</context>
<context>
    <name>lc::PadSettings</name>
    <message>
        <source>Press a button</source>
        <translation>Knopf drücken</translation>
    </message>
    <message>
        <source>%1 was the button for “%2”, which now has %3.</source>
        <translation>%1 war der Knopf für „%2“; dafür gilt jetzt %3.</translation>
    </message>
    <message>
        <source>Gamepads need the SDL2 library, which did not start. %1</source>
        <translation>Gamepads brauchen die Programmbibliothek SDL2, die nicht gestartet ist. %1</translation>
    </message>
    <message>
        <source>No gamepad is plugged in. You can plug one in at any time.</source>
        <translation>Kein Gamepad ist angeschlossen. Du kannst jederzeit eines anschließen.</translation>
    </message>
    <message>
        <source>Plugged in: %1</source>
        <translation>Angeschlossen: %1</translation>
    </message>
    <message>
        <source>The d-pad and the left stick always move. In menus, %1 chooses and %2 goes back.</source>
        <translation>Steuerkreuz und linker Stick bewegen immer. In Menüs wählt %1 aus, und %2 geht zurück.</translation>
    </message>
    <message>
        <source>Usual Buttons</source>
        <translation>Übliche Knöpfe</translation>
    </message>
</context>
<context>
    <name>lc::PagedList</name>
    <message>
        <source>The last pages had nothing to show.</source>
        <translation>Auf den letzten Seiten gab es nichts zu zeigen.</translation>
    </message>
</context>
<context>
    <name>lc::PalettePanel</name>
    <message>
        <source>Key %1.</source>
        <translation>Taste %1.</translation>
    </message>
    <message>
        <source>Key %1; press it again for the next tile.</source>
        <translation>Taste %1; noch einmal drücken für die nächste Kachel.</translation>
    </message>
    <message>
        <source>Key %1; press it again to turn the tile.</source>
        <translation>Taste %1; noch einmal drücken dreht die Kachel.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Key O takes the next object.</source>
        <translation>Taste O nimmt das nächste Objekt.</translation>
    </message>
    <message>
        <source>Nothing matches. Esc clears the search.</source>
        <translation>Nichts passt. Esc leert die Suche.</translation>
    </message>
    <message>
        <source>Search the palette</source>
        <translation>Palette durchsuchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
</context>
<context>
    <name>lc::PixelCanvas</name>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
</context>
<context>
    <name>lc::PlayPage</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Race the ghost of your best run</source>
        <translation>Tritt gegen den Geist deines besten Laufs an</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Hint (%1). The run is then not ranked.</source>
        <translation>Tipp (%1). Der Lauf wird dann nicht gewertet.</translation>
    </message>
    <message>
        <source>Start again (%1)</source>
        <translation>Neu starten (%1)</translation>
    </message>
    <message>
        <source>Pause (%1)</source>
        <translation>Pause (%1)</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Leave the level</source>
        <translation>Level verlassen</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Game over</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Racing the ghost of %1</source>
        <translation>Gegen den Geist von %1</translation>
    </message>
    <message>
        <source>%1, %2 of %3</source>
        <translation>%1, %2 von %3</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Zurück zum Editor</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>The last level is cleared!</source>
        <translation>Das letzte Level ist geschafft!</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Level geschafft!</translation>
    </message>
    <message>
        <source>Your run is kept if you leave. Starting again ends it.</source>
        <translation>Dein Lauf bleibt erhalten, wenn du gehst. Ein Neustart beendet ihn.</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>%1 %2 or a click tries again.</source>
        <translation>%1 %2 oder ein Klick startet neu.</translation>
    </message>
    <message>
        <source>The time is up.</source>
        <translation>Die Zeit ist um.</translation>
    </message>
    <message>
        <source>Opening the level…</source>
        <translation>Level wird geöffnet…</translation>
    </message>
    <message>
        <source>Undo a move (%1). Hold it to rewind.</source>
        <translation>Schritt zurücknehmen (%1). Gedrückt halten spult zurück.</translation>
    </message>
    <message>
        <source>Redo a move (%1)</source>
        <translation>Schritt wiederholen (%1)</translation>
    </message>
    <message>
        <source>%1 %2 takes the move back. %3 or a click starts again.</source>
        <translation>%1 %2 nimmt den Schritt zurück. %3 oder ein Klick startet neu.</translation>
    </message>
    <message>
        <source>%1 chooses, and %2 goes back.</source>
        <translation>%1 wählt aus, und %2 geht zurück.</translation>
    </message>
    <message>
        <source>%1 %2 tries again.</source>
        <translation>%1 %2 startet einen neuen Versuch.</translation>
    </message>
    <message>
        <source>%1 %2 takes the move back. %3 starts again.</source>
        <translation>%1 %2 nimmt den Schritt zurück. %3 beginnt von vorn.</translation>
    </message>
    <message>
        <source>Rewind, unranked</source>
        <translation>Zurückspulen, ungewertet</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play-test. %1 goes back to the editor.</source>
        <translation>Testspiel. %1 führt zurück zum Editor.</translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation>Testspiel</translation>
    </message>
</context>
<context>
    <name>lc::PlayableLevels</name>
    <message>
        <source>Best %1</source>
        <translation>Bestwert %1</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>%1 · by %2</source>
        <translation>%1 · von %2</translation>
    </message>
    <message numerus="yes">
        <source>%n badge(s)</source>
        <translation>
            <numerusform>%n Abzeichen</numerusform>
            <numerusform>%n Abzeichen</numerusform>
        </translation>
    </message>
    <message>
        <source>Cleared with undo</source>
        <translation>Mit Zurücknehmen geschafft</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>the level to play</comment>
        <translation>Als Nächstes</translation>
    </message>
</context>
<context>
    <name>lc::ProblemButton</name>
    <message>
        <source>Show on the board</source>
        <translation>Auf dem Spielfeld zeigen</translation>
    </message>
</context>
<context>
    <name>lc::ProfileCard</name>
    <message>
        <source>&amp;Username</source>
        <translation>Be&amp;nutzername</translation>
    </message>
    <message>
        <source>Make a hero from a picture of your own</source>
        <translation>Mach aus einem eigenen Bild einen Helden</translation>
    </message>
    <message>
        <source>Your hero in play</source>
        <translation>Dein Held im Spiel</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Bild auswählen</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
</context>
<context>
    <name>lc::ProfileList</name>
    <message>
        <source>Remove this profile</source>
        <translation>Dieses Profil entfernen</translation>
    </message>
    <message>
        <source>Bring back a removed profile</source>
        <translation>Entferntes Profil zurückholen</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Add a profile</source>
        <translation>Profil hinzufügen</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Removed “%1” and their scores. Their levels stay.</source>
        <translation>„%1“ wurde samt Punkten entfernt. Die Level bleiben.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
</context>
<context>
    <name>lc::ProfilePage</name>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Total score</source>
        <translation>Gesamtpunkte</translation>
    </message>
    <message>
        <source>Puzzles won</source>
        <translation>Rätsel gelöst</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Computer</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>Online</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>Meine Level</translation>
    </message>
    <message>
        <source>No levels yet</source>
        <translation>Noch keine Level</translation>
    </message>
    <message>
        <source>The levels that you save will be here.</source>
        <translation>Hier erscheinen die Level, die du speicherst.</translation>
    </message>
    <message>
        <source>Make a level</source>
        <translation>Level bauen</translation>
    </message>
    <message>
        <source>Recent plays</source>
        <translation>Zuletzt gespielt</translation>
    </message>
    <message>
        <source>No wins yet</source>
        <translation>Noch keine Siege</translation>
    </message>
    <message>
        <source>Every win is kept here, to watch again.</source>
        <translation>Jeder Sieg bleibt hier, zum erneuten Ansehen.</translation>
    </message>
    <message>
        <source>Play the first level</source>
        <translation>Erstes Level spielen</translation>
    </message>
    <message>
        <source>#%1</source>
        <comment>place in a ranking</comment>
        <translation>Nr. %1</translation>
    </message>
    <message>
        <source>Rank, out of %1</source>
        <translation>Platz, von %1</translation>
    </message>
    <message>
        <source>Not ranked yet</source>
        <translation>Ohne Platz</translation>
    </message>
</context>
<context>
    <name>lc::ProgressTask</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>lc::Projector</name>
    <message>
        <source>Projector</source>
        <translation>Beamer</translation>
    </message>
    <message>
        <source>The room is locked.</source>
        <translation>Der Raum ist gesperrt.</translation>
    </message>
    <message>
        <source>Phones cannot join yet: the club is not open to a network.</source>
        <translation>Handys können noch nicht beitreten: Der Club ist für kein Netzwerk offen.</translation>
    </message>
    <message>
        <source>Who will be the first?</source>
        <translation>Wer macht den Anfang?</translation>
    </message>
    <message numerus="yes">
        <source>%Ln guest(s) here</source>
        <translation>
            <numerusform>%Ln Gast ist da</numerusform>
            <numerusform>%Ln Gäste sind da</numerusform>
        </translation>
    </message>
    <message>
        <source>Win a level to get on the board.</source>
        <translation>Gewinne ein Level, um auf die Rangliste zu kommen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln Level</numerusform>
            <numerusform>%Ln Level</numerusform>
        </translation>
    </message>
    <message>
        <source>Points from every level</source>
        <translation>Punkte aus allen Leveln</translation>
    </message>
    <message numerus="yes">
        <source>Won by %Ln guest(s)</source>
        <translation>
            <numerusform>Von %Ln Gast gewonnen</numerusform>
            <numerusform>Von %Ln Gästen gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Made by %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>Nobody has won this level yet.</source>
        <translation>Dieses Level hat noch niemand gewonnen.</translation>
    </message>
    <message>
        <source>Get ready for a timed round</source>
        <translation>Gleich beginnt eine Runde auf Zeit</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Die Zeit ist um</translation>
    </message>
    <message>
        <source>Your best run counts. Go!</source>
        <translation>Dein bester Lauf zählt. Los!</translation>
    </message>
    <message>
        <source>Everyone plays this level against the clock.</source>
        <translation>Alle spielen dieses Level gegen die Uhr.</translation>
    </message>
    <message>
        <source>Nobody won this round.</source>
        <translation>Diese Runde hat niemand gewonnen.</translation>
    </message>
    <message>
        <source>The round’s best runs, together</source>
        <translation>Die besten Läufe der Runde, gleichzeitig</translation>
    </message>
    <message>
        <source>The best runs, together</source>
        <translation>Die besten Läufe, gleichzeitig</translation>
    </message>
    <message>
        <source>The race is open. Join it on your screen.</source>
        <translation>Das Rennen ist offen. Tritt auf deinem Bildschirm bei.</translation>
    </message>
    <message>
        <source>Everyone runs the same maze. The first to the flag wins.</source>
        <translation>Alle laufen durch dasselbe Labyrinth. Wer zuerst an der Flagge ist, gewinnt.</translation>
    </message>
    <message>
        <source>Maze race</source>
        <translation>Labyrinthrennen</translation>
    </message>
    <message>
        <source>In LevelCrafter, join %1</source>
        <translation>In LevelCrafter beitreten: %1</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>Mach dich bereit</translation>
    </message>
    <message numerus="yes">
        <source>%Ln runner(s)</source>
        <translation>
            <numerusform>%Ln Läufer</numerusform>
            <numerusform>%Ln Läufer</numerusform>
        </translation>
    </message>
    <message>
        <source>The ghosts come when the time is up</source>
        <translation>Die Geister kommen, wenn die Zeit um ist</translation>
    </message>
</context>
<context>
    <name>lc::ProjectorControls</name>
    <message>
        <source>Start the round</source>
        <translation>Runde starten</translation>
    </message>
    <message>
        <source>Stop the clock</source>
        <translation>Uhr anhalten</translation>
    </message>
    <message>
        <source>Close the round</source>
        <translation>Runde schließen</translation>
    </message>
    <message>
        <source>Open the race</source>
        <translation>Rennen öffnen</translation>
    </message>
    <message>
        <source>Start the race</source>
        <translation>Rennen starten</translation>
    </message>
    <message>
        <source>Stop, and go back to the lobby</source>
        <translation>Anhalten und zurück in die Lobby</translation>
    </message>
    <message>
        <source>Join the race</source>
        <translation>Mitrennen</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Einladung kopieren</translation>
    </message>
    <message>
        <source>Close the race</source>
        <translation>Rennen schließen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>One level</source>
        <translation>Ein Level</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Ghosts</source>
        <translation>Geister</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rennen</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n Sekunde</numerusform>
            <numerusform>%n Sekunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Maze size</source>
        <translation>Labyrinthgröße</translation>
    </message>
    <message>
        <source>Guests scan the QR code or type the address, and appear here. They can play at once.</source>
        <translation>Gäste scannen den QR-Code oder tippen die Adresse ein und erscheinen hier. Sie können sofort spielen.</translation>
    </message>
    <message>
        <source>Each level gives 100 points to its best guest, and at least 50 to everyone who wins it.</source>
        <translation>Jedes Level gibt dem besten Gast 100 Punkte und allen, die es gewinnen, mindestens 50.</translation>
    </message>
    <message>
        <source>Each guest’s best win of one level.</source>
        <translation>Der beste Sieg jedes Gasts in einem Level.</translation>
    </message>
    <message>
        <source>The eight best runs of a level play together, again and again.</source>
        <translation>Die acht besten Läufe eines Levels laufen gleichzeitig, immer wieder.</translation>
    </message>
    <message>
        <source>Start and join</source>
        <translation>Starten und mitrennen</translation>
    </message>
    <message>
        <source>Remove a runner…</source>
        <translation>Jemanden aus dem Rennen nehmen…</translation>
    </message>
    <message>
        <source>Remove a Runner</source>
        <translation>Aus dem Rennen nehmen</translation>
    </message>
    <message>
        <source>Who leaves the race? Lock the room too, or they can join again. To keep a guest out, remove them under Guests.</source>
        <translation>Wer verlässt das Rennen? Sperre auch den Raum, sonst kann die Person wieder beitreten. Um einen Gast fernzuhalten, entferne ihn unter Gäste.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>lc::ProjectorWindow</name>
    <message>
        <source>Projector — LevelCrafter</source>
        <translation>Beamer — LevelCrafter</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>Vollbild (F11)</translation>
    </message>
    <message>
        <source>Back to the studio (Esc)</source>
        <translation>Zurück zum Studio (Esc)</translation>
    </message>
</context>
<context>
    <name>lc::PropertiesPanel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>A line for the player</source>
        <translation>Eine Zeile für den Spieler</translation>
    </message>
    <message>
        <source>Resize the board</source>
        <translation>Größe des Spielfelds ändern</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>Namen ändern</translation>
    </message>
    <message>
        <source>Change the description</source>
        <translation>Beschreibung ändern</translation>
    </message>
    <message>
        <source>Change the difficulty</source>
        <translation>Schwierigkeit ändern</translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>Ändern: %1</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Change the theme</source>
        <translation>Design ändern</translation>
    </message>
</context>
<context>
    <name>lc::PublishDialog</name>
    <message>
        <source>&amp;Public: anyone can find it</source>
        <translation>Ö&amp;ffentlich: Alle können es finden</translation>
    </message>
    <message>
        <source>&amp;Unlisted: only for those with its link</source>
        <translation>&amp;Nicht gelistet: nur für alle mit dem Link</translation>
    </message>
    <message>
        <source>Unpublish</source>
        <translation>Zurückziehen</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Open its page</source>
        <translation>Seite öffnen</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Veröffentlichen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Unpublished. Its scores and comments come back if you publish it again.</source>
        <translation>Zurückgezogen. Punkte und Kommentare kommen zurück, wenn du es wieder veröffentlichst.</translation>
    </message>
    <message>
        <source>Copied the link.</source>
        <translation>Link kopiert.</translation>
    </message>
    <message>
        <source>Published, and up to date.</source>
        <translation>Veröffentlicht und aktuell.</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Frage den Server…</translation>
    </message>
    <message>
        <source>It was also changed from another computer. Yours would take the place of that version, which its page can open in the editor.</source>
        <translation>Es wurde auch an einem anderen Computer geändert. Deine Fassung würde jene ersetzen, die sich von seiner Seite aus im Editor öffnen lässt.</translation>
    </message>
    <message>
        <source>It was changed from another computer. Its page can open that version in the editor.</source>
        <translation>Es wurde an einem anderen Computer geändert. Diese Fassung lässt sich von seiner Seite aus im Editor öffnen.</translation>
    </message>
    <message>
        <source>It goes out under the name %1, with a winning run as proof.</source>
        <translation>Es erscheint unter dem Namen %1, mit einem gewonnenen Lauf als Beweis.</translation>
    </message>
    <message>
        <source>You have changed it since it was published. A changed board starts a fresh leaderboard.</source>
        <translation>Du hast es seit der Veröffentlichung geändert. Ein geändertes Spielfeld beginnt eine neue Bestenliste.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>It is online.</source>
        <translation>Es ist online.</translation>
    </message>
    <message>
        <source>You have a level of this name online. This adds another, unless that one is from a try that got no answer. To change that one, open it from its page.</source>
        <translation>Du hast online ein Level mit diesem Namen. Dies fügt ein weiteres hinzu, außer jenes stammt von einem Versuch ohne Antwort. Um es zu ändern, öffne es von seiner Seite aus.</translation>
    </message>
    <message>
        <source>The server did not accept it. %1</source>
        <translation>Der Server hat es nicht angenommen. %1</translation>
    </message>
    <message>
        <source>It is being checked. Others get it once the server has replayed its winning run.</source>
        <translation>Es wird geprüft. Andere bekommen es, sobald der Server den gewonnenen Lauf nachgespielt hat.</translation>
    </message>
    <message>
        <source>It waits to be checked. %1</source>
        <translation>Es wartet auf die Prüfung. %1</translation>
    </message>
    <message>
        <source>The server has it.</source>
        <translation>Der Server hat es erhalten.</translation>
    </message>
    <message>
        <source>It did not pass the server’s check.</source>
        <translation>Es hat die Prüfung des Servers nicht bestanden.</translation>
    </message>
</context>
<context>
    <name>lc::RaceSpectatorView</name>
    <message>
        <source>Time is up</source>
        <translation>Die Zeit ist um</translation>
    </message>
    <message>
        <source>Nobody reached the flag.</source>
        <translation>Niemand hat die Flagge erreicht.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
</context>
<context>
    <name>lc::ReplayPage</name>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Abspielen oder anhalten (Leertaste)</translation>
    </message>
    <message>
        <source>Save replay…</source>
        <translation>Replay speichern…</translation>
    </message>
    <message>
        <source>One tick back (Left)</source>
        <translation>Einen Tick zurück (Links)</translation>
    </message>
    <message>
        <source>One tick on (Right)</source>
        <translation>Einen Tick vor (Rechts)</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Speed (Up and Down)</source>
        <translation>Tempo (Hoch und Runter)</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Turn %L1 / %L2</source>
        <translation>Zug %L1 / %L2</translation>
    </message>
    <message>
        <source>Won with a score of %1.</source>
        <translation>Gewonnen mit der Punktzahl %1.</translation>
    </message>
    <message>
        <source>The run was lost here.</source>
        <translation>Hier ging der Lauf verloren.</translation>
    </message>
    <message>
        <source>The recording ends here.</source>
        <translation>Hier endet die Aufzeichnung.</translation>
    </message>
    <message>
        <source>%1. The first move is still to come.</source>
        <translation>%1. Der erste Schritt kommt noch.</translation>
    </message>
    <message>
        <source>Copy solution</source>
        <translation>Lösung kopieren</translation>
    </message>
    <message>
        <source>Play or pause (%1)</source>
        <translation>Abspielen oder anhalten (%1)</translation>
    </message>
    <message>
        <source>Save as animated GIF…</source>
        <translation>Als animiertes GIF speichern…</translation>
    </message>
</context>
<context>
    <name>lc::ReportActions</name>
    <message>
        <source>&amp;Report This Level…</source>
        <translation>Dieses Level &amp;melden…</translation>
    </message>
    <message>
        <source>&amp;Report This Comment…</source>
        <translation>Diesen Kommentar &amp;melden…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Melden</translation>
    </message>
    <message>
        <source>Reported. Thank you.</source>
        <translation>Gemeldet. Danke.</translation>
    </message>
    <message>
        <source>&amp;Block %1</source>
        <translation>%1 &amp;blockieren</translation>
    </message>
    <message>
        <source>You no longer see the levels and comments of %1. Your profile lists whom you have blocked.</source>
        <translation>Du siehst die Level und Kommentare von %1 nicht mehr. Dein Profil zeigt, wen du blockiert hast.</translation>
    </message>
    <message>
        <source>What is wrong? Only those who run or moderate this community read it.</source>
        <translation>Was stimmt nicht? Das liest nur, wer diese Community betreibt oder moderiert.</translation>
    </message>
</context>
<context>
    <name>lc::ResizeDialog</name>
    <message>
        <source>Resize the Board</source>
        <translation>Größe des Spielfelds ändern</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>Width and height</source>
        <translation>Breite und Höhe</translation>
    </message>
    <message>
        <source>Keep the board at</source>
        <translation>Spielfeld verankern</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) will be cut off.</source>
        <translation>
            <numerusform>%n Kachel wird abgeschnitten.</numerusform>
            <numerusform>%n Kacheln werden abgeschnitten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) will be cut off.</source>
        <translation>
            <numerusform>%n Objekt wird abgeschnitten.</numerusform>
            <numerusform>%n Objekte werden abgeschnitten.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lc::RunRecorder</name>
    <message>
        <source>Your earlier win could not be kept. %1</source>
        <translation>Dein früherer Sieg ließ sich nicht speichern. %1</translation>
    </message>
</context>
<context>
    <name>lc::SaveController</name>
    <message>
        <source>Autosave failed. %1</source>
        <translation>Automatisches Speichern fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>“%1” was changed by another program, and has been reloaded.</source>
        <translation>„%1“ wurde von einem anderen Programm geändert und neu geladen.</translation>
    </message>
    <message>
        <source>Level JSON</source>
        <translation>Level-JSON</translation>
    </message>
    <message>
        <source>“%1” has been deleted or moved. The level is still here.</source>
        <translation>„%1“ wurde gelöscht oder verschoben. Das Level ist noch hier.</translation>
    </message>
    <message>
        <source>Save It Again</source>
        <translation>Erneut speichern</translation>
    </message>
    <message>
        <source>“%1” was changed by another program, and cannot be read. %2</source>
        <translation>„%1“ wurde von einem anderen Programm geändert und lässt sich nicht lesen. %2</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>“%1” was changed by another program, and you have unsaved changes. Reload it, or overwrite it with yours?</source>
        <translation>„%1“ wurde von einem anderen Programm geändert, und du hast ungespeicherte Änderungen. Neu laden oder mit deinen überschreiben?</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>“%1”, which was open before, is kept in your library.</source>
        <translation>„%1“, das vorher offen war, bleibt in deiner Bibliothek.</translation>
    </message>
    <message>
        <source>&amp;Discard Changes</source>
        <translation>Änderungen &amp;verwerfen</translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation>Deine Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Without saving, the level stays as it was last saved.</source>
        <translation>Ohne Speichern bleibt das Level, wie es zuletzt gespeichert wurde.</translation>
    </message>
    <message>
        <source>Without saving, this work is lost.</source>
        <translation>Ohne Speichern geht diese Arbeit verloren.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>„%1“ ließ sich nicht speichern.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Ü&amp;berschreiben</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Noch einmal</translation>
    </message>
    <message>
        <source>&amp;Keep for the Next Start</source>
        <translation>Für den nächsten Start &amp;behalten</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
</context>
<context>
    <name>lc::ScoreTable</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Your row</source>
        <translation>Deine Zeile</translation>
    </message>
    <message>
        <source>Watch this run</source>
        <translation>Diesen Lauf ansehen</translation>
    </message>
</context>
<context>
    <name>lc::ServerSettings</name>
    <message>
        <source>Use the &amp;community</source>
        <translation>&amp;Community nutzen</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Adresse</translation>
    </message>
    <message>
        <source>Public &amp;key</source>
        <translation>Öffentlicher &amp;Schlüssel</translation>
    </message>
    <message>
        <source>Whoever looks after this computer has switched it off.</source>
        <translation>Wer diesen Computer betreut, hat sie ausgeschaltet.</translation>
    </message>
    <message>
        <source>Untick this for a classroom: LevelCrafter then hides everything online and contacts nobody.</source>
        <translation>Fürs Klassenzimmer ausschalten: LevelCrafter blendet dann alle Online-Funktionen aus und kontaktiert niemanden.</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Whoever runs your community gives you its address and key.</source>
        <translation>Adresse und Schlüssel bekommst du vom Betreiber deiner Community.</translation>
    </message>
    <message>
        <source>Disconnected. Levels that you downloaded stay in your library.</source>
        <translation>Getrennt. Heruntergeladene Level bleiben in deiner Bibliothek.</translation>
    </message>
    <message>
        <source>LEVELCRAFTER_SUPABASE_URL sets the server.</source>
        <translation>LEVELCRAFTER_SUPABASE_URL legt den Server fest.</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>Frage %1…</translation>
    </message>
    <message>
        <source>Connected.</source>
        <translation>Verbunden.</translation>
    </message>
    <message>
        <source>That is a LevelCrafter community, and it answers.</source>
        <translation>Das ist eine LevelCrafter-Community, und sie antwortet.</translation>
    </message>
</context>
<context>
    <name>lc::SettingsDialog</name>
    <message>
        <source>Press a key</source>
        <translation>Taste drücken</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Usual Keys</source>
        <translation>Standardtasten</translation>
    </message>
    <message>
        <source>Look and sound</source>
        <translation>Bild und Ton</translation>
    </message>
    <message>
        <source>Keys in play</source>
        <translation>Tasten im Spiel</translation>
    </message>
    <message>
        <source>The arrows always move, and the digits always choose a vent.</source>
        <translation>Die Pfeiltasten bewegen immer, und die Ziffern wählen immer einen Schacht.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Music</source>
        <translation>&amp;Musik</translation>
    </message>
    <message>
        <source>&amp;Effects</source>
        <translation>&amp;Effekte</translation>
    </message>
    <message>
        <source>M&amp;ute all sound</source>
        <translation>&amp;Ton ganz ausschalten</translation>
    </message>
    <message>
        <source>Race the &amp;ghost of my best run</source>
        <translation>Gegen den &amp;Geist meines besten Laufs antreten</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no shaking, fading or flying sparks</source>
        <translation>&amp;Weniger Bewegung: kein Wackeln, Überblenden oder Funkenflug</translation>
    </message>
    <message>
        <source>As the system (%1)</source>
        <translation>Wie das System (%1)</translation>
    </message>
    <message>
        <source>The language changes when LevelCrafter next starts.</source>
        <translation>Die Sprache wechselt beim nächsten Start von LevelCrafter.</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>Jetzt neu starten</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Every language but English is machine-translated, and may have mistakes.</source>
        <translation>Alle Sprachen außer Englisch sind maschinell übersetzt und können Fehler enthalten.</translation>
    </message>
    <message>
        <source>%1 was the key for “%2”, which now has %3.</source>
        <translation>%1 war die Taste für „%2“, das jetzt %3 hat.</translation>
    </message>
    <message>
        <source>That key cannot be bound. Press another, or Esc.</source>
        <translation>Diese Taste lässt sich nicht belegen. Drück eine andere oder Esc.</translation>
    </message>
</context>
<context>
    <name>lc::SettingsFile</name>
    <message>
        <source>“%1” cannot be read.</source>
        <translation>„%1“ lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>The disk is full or failing.</source>
        <translation>Der Datenträger ist voll oder defekt.</translation>
    </message>
</context>
<context>
    <name>lc::SizeFields</name>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
</context>
<context>
    <name>lc::SolverPanel</name>
    <message>
        <source>Search longer</source>
        <translation>Länger suchen</translation>
    </message>
    <message>
        <source>The score of the solver’s run. Medals go by it.</source>
        <translation>Die Punktzahl des Lösers. Danach richten sich die Medaillen.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Watch the solver play this route</source>
        <translation>Sieh dem Löser auf dieser Route zu</translation>
    </message>
    <message>
        <source>The search did not get to the marked places.</source>
        <translation>Die Suche hat die markierten Stellen nicht erreicht.</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) cannot be reached.</source>
        <translation>
            <numerusform>%n Gegenstand ist unerreichbar.</numerusform>
            <numerusform>%n Gegenstände sind unerreichbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The best possible at a person’s pace</source>
        <translation>Das Optimum in menschlichem Tempo</translation>
    </message>
    <message>
        <source>The best possible</source>
        <translation>Das Optimum</translation>
    </message>
    <message>
        <source>The best found at a person’s pace</source>
        <translation>Bester Fund in menschlichem Tempo</translation>
    </message>
    <message>
        <source>The best found</source>
        <translation>Bester Fund</translation>
    </message>
    <message>
        <source>Looking for better…</source>
        <translation>Suche nach Besserem…</translation>
    </message>
    <message>
        <source>Too long for points: wins rank by time</source>
        <translation>Zu lang für Punkte: Bei Siegen zählt die Zeit</translation>
    </message>
    <message>
        <source>Best possible at any speed: %1</source>
        <translation>Optimum bei beliebigem Tempo: %1</translation>
    </message>
    <message>
        <source>Best found at any speed: %1</source>
        <translation>Bester Fund bei beliebigem Tempo: %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>No par</source>
        <translation>Kein Par</translation>
    </message>
    <message>
        <source>Par …</source>
        <translation>Par …</translation>
    </message>
    <message>
        <source>Feels: %1, %2 of 10</source>
        <translation>Gefühlt: %1, %2 von 10</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) on this board, %1% cleared</source>
        <translation>
            <numerusform>%n Versuch auf diesem Spielfeld, %1&#xa0;% geschafft</numerusform>
            <numerusform>%n Versuche auf diesem Spielfeld, %1&#xa0;% geschafft</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy solution</source>
        <translation>Lösung kopieren</translation>
    </message>
    <message>
        <source>Copy the solver’s moves as text</source>
        <translation>Die Schritte des Lösers als Text kopieren</translation>
    </message>
</context>
<context>
    <name>lc::StarRating</name>
    <message numerus="yes">
        <source>Give %n star(s)</source>
        <translation>
            <numerusform>%n Stern geben</numerusform>
            <numerusform>%n Sterne geben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your rating: %n star(s)</source>
        <translation>
            <numerusform>Deine Bewertung: %n Stern</numerusform>
            <numerusform>Deine Bewertung: %n Sterne</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lc::StudioWindow</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>%1%2 — LevelCrafter</source>
        <translation>%1%2 — LevelCrafter</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Import into the Library</source>
        <translation>In die Bibliothek importieren</translation>
    </message>
    <message>
        <source>Community</source>
        <translation>Community</translation>
    </message>
    <message>
        <source>The solver’s run</source>
        <translation>Der Lauf des Lösers</translation>
    </message>
    <message>
        <source>%1, on the level in the editor</source>
        <translation>%1, im Level aus dem Editor</translation>
    </message>
    <message>
        <source>Your run</source>
        <translation>Dein Lauf</translation>
    </message>
    <message>
        <source>Your settings could not be saved. %1</source>
        <translation>Deine Einstellungen ließen sich nicht speichern. %1</translation>
    </message>
    <message>
        <source>%1 Until it opens, levels are kept only with Save As.</source>
        <translation>%1 Bis sie sich öffnet, bleiben Level nur mit „Speichern unter“ erhalten.</translation>
    </message>
    <message>
        <source>%1 It opens as soon as it is free.</source>
        <translation>%1 Sie öffnet sich, sobald sie frei ist.</translation>
    </message>
    <message>
        <source>The run of %1, %2</source>
        <translation>Der Lauf von %1, %2</translation>
    </message>
    <message>
        <source>The run in “%1”</source>
        <translation>Der Lauf in „%1“</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>The gamepad was unplugged. Plug it in again, or go on with the keyboard.</source>
        <translation>Das Gamepad wurde getrennt. Schließ es wieder an oder mach mit der Tastatur weiter.</translation>
    </message>
    <message>
        <source>The run of %1</source>
        <translation>Der Lauf von %1</translation>
    </message>
    <message>
        <source>%1 scored %2, and is number %3 on the leaderboard.</source>
        <translation>%1 hat %2 erreicht und steht auf Platz %3 der Bestenliste.</translation>
    </message>
    <message>
        <source>%1 scored %2. This run is not ranked.</source>
        <translation>%1 hat %2 erreicht. Dieser Lauf wird nicht gewertet.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Remove the Run</source>
        <translation>Lauf entfernen</translation>
    </message>
    <message>
        <source>Hosting</source>
        <translation>Club läuft</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Club</translation>
    </message>
</context>
<context>
    <name>lc::SubjectPanel</name>
    <message>
        <source>What was reported, and why</source>
        <translation>Was gemeldet wurde, und warum</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Featured</source>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>%1 is banned</source>
        <translation>%1 ist gesperrt</translation>
    </message>
    <message>
        <source>%1 is a moderator</source>
        <translation>%1 moderiert</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>On “%1”</source>
        <translation>Zu „%1“</translation>
    </message>
    <message numerus="yes">
        <source>%Ln play(s)</source>
        <translation>
            <numerusform>%Ln Lauf</numerusform>
            <numerusform>%Ln Läufe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln report(s)</source>
        <translation>
            <numerusform>%Ln Meldung</numerusform>
            <numerusform>%Ln Meldungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the latest %1 are shown.</source>
        <translation>Nur die letzten %1 werden gezeigt.</translation>
    </message>
    <message>
        <source>No reports go with this entry.</source>
        <translation>Zu diesem Eintrag gehören keine Meldungen.</translation>
    </message>
    <message>
        <source>When reported: “%1”</source>
        <translation>Bei der Meldung: „%1“</translation>
    </message>
</context>
<context>
    <name>lc::ThemeEditor</name>
    <message>
        <source>Transparent</source>
        <translation>Transparent</translation>
    </message>
    <message>
        <source>Tiles and heroes</source>
        <translation>Kacheln und Helden</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Take my picture off this tile</source>
        <translation>Mein Bild von dieser Kachel nehmen</translation>
    </message>
    <message>
        <source>Repaint the Theme</source>
        <translation>Design übermalen</translation>
    </message>
    <message>
        <source>Pencil. The right button takes a colour up.</source>
        <translation>Stift. Die rechte Maustaste nimmt eine Farbe auf.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation>Andere Farbe…</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>The theme’s own</source>
        <translation>Die des Designs</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Spielhalle</translation>
    </message>
    <message>
        <source>Waltz</source>
        <translation>Walzer</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Stille</translation>
    </message>
    <message>
        <source>Import PNG Sheet…</source>
        <translation>PNG-Bogen importieren…</translation>
    </message>
    <message>
        <source>Export PNG Sheet…</source>
        <translation>PNG-Bogen exportieren…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Import a Sheet</source>
        <translation>Bogen importieren</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG-Bilder</translation>
    </message>
    <message>
        <source>sheet</source>
        <translation>bogen</translation>
    </message>
    <message>
        <source>To paint in another program, export the sheet, change its cells, and import it.</source>
        <translation>Um in einem anderen Programm zu malen, exportiere den Bogen, ändere seine Felder und importiere ihn.</translation>
    </message>
    <message>
        <source>The sheet is saved.</source>
        <translation>Der Bogen ist gespeichert.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Einzelbild</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>Alle Einzelbilder</translation>
    </message>
</context>
<context>
    <name>lc::ThemePicker</name>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Spielhalle</translation>
    </message>
    <message>
        <source>Repaint tiles and choose music…</source>
        <translation>Kacheln übermalen und Musik wählen…</translation>
    </message>
</context>
<context>
    <name>lc::TileMeaningDialog</name>
    <message>
        <source>Unknown Characters</source>
        <translation>Unbekannte Zeichen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open Only the Other Levels</source>
        <translation>Nur die anderen Level öffnen</translation>
    </message>
    <message>
        <source>Choose a tile for each character. Your choice holds wherever it is used.</source>
        <translation>Wähle für jedes Zeichen eine Kachel. Deine Wahl gilt überall, wo es vorkommt.</translation>
    </message>
    <message>
        <source>What does “%1” stand for?</source>
        <translation>Wofür steht „%1“?</translation>
    </message>
    <message>
        <source>Choose a tile</source>
        <translation>Kachel wählen</translation>
    </message>
    <message numerus="yes">
        <source>Used %Ln time(s) in all</source>
        <translation>
            <numerusform>Insgesamt %Ln-mal verwendet</numerusform>
            <numerusform>Insgesamt %Ln-mal verwendet</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lc::TimeSlider</name>
    <message>
        <source>Pre&amp;view</source>
        <translation>V&amp;orschau</translation>
    </message>
    <message>
        <source>Sets everything in motion, with the solver’s run, while you go on editing.</source>
        <translation>Setzt alles in Bewegung, samt dem Lauf des Lösers, während du weiter bearbeitest.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Drag to see where everything is at any moment</source>
        <translation>Zieh, um zu sehen, wo alles in jedem Moment ist</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>lc::VerdictBadge</name>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Proved winnable</source>
        <translation>Nachweislich lösbar</translation>
    </message>
    <message>
        <source>Winnable, but a draft</source>
        <translation>Lösbar, aber ein Entwurf</translation>
    </message>
    <message>
        <source>Not decided</source>
        <translation>Nicht entschieden</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Nicht lösbar</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>Noch nicht fertig</translation>
    </message>
</context>
<context>
    <name>lc::WinCard</name>
    <message>
        <source>Level cleared!</source>
        <translation>Level geschafft!</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>Online</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Save replay…</source>
        <translation>Replay speichern…</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Kept here, and sent when you log in again.</source>
        <translation>Hier gespeichert; wird gesendet, wenn du dich wieder anmeldest.</translation>
    </message>
    <message>
        <source>Kept here, and sent when the server can be reached.</source>
        <translation>Hier gespeichert; wird gesendet, wenn der Server erreichbar ist.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Wird gesendet…</translation>
    </message>
    <message>
        <source>Log in to be ranked online.</source>
        <translation>Melde dich an, um online gewertet zu werden.</translation>
    </message>
    <message>
        <source>The server has checked your run.</source>
        <translation>Der Server hat deinen Lauf geprüft.</translation>
    </message>
    <message>
        <source>This is an earlier version of the level, so the run is not ranked online.</source>
        <translation>Das ist eine frühere Fassung des Levels, daher wird der Lauf online nicht gewertet.</translation>
    </message>
    <message>
        <source>Par is %1</source>
        <translation>Par ist %1</translation>
    </message>
    <message>
        <source>New in your profile: %1</source>
        <translation>Neu in deinem Profil: %1</translation>
    </message>
    <message>
        <source>This run could not be kept. %1 “Save replay” puts it in a file.</source>
        <translation>Dieser Lauf ließ sich nicht aufbewahren. %1 „Replay speichern“ legt ihn in einer Datei ab.</translation>
    </message>
    <message>
        <source>%1, so this run is kept but not ranked.</source>
        <translation>%1: Dieser Lauf wird gespeichert, aber nicht gewertet.</translation>
    </message>
    <message>
        <source>Your best yet! You are number %1 on this computer.</source>
        <translation>Dein neuer Bestwert! Du bist auf diesem Computer die Nummer %1.</translation>
    </message>
    <message>
        <source>Your earlier best keeps you at number %1 on this computer.</source>
        <translation>Mit deinem früheren Bestwert bleibst du auf diesem Computer die Nummer %1.</translation>
    </message>
    <message>
        <source>Saving your run…</source>
        <translation>Dein Lauf wird gespeichert…</translation>
    </message>
    <message>
        <source>Your run is kept. %1</source>
        <translation>Dein Lauf bleibt erhalten. %1</translation>
    </message>
    <message>
        <source>Your run is being checked…</source>
        <translation>Dein Lauf wird geprüft…</translation>
    </message>
    <message>
        <source>You undid a move on a level with hidden bombs, so this run counts as a clear but is not ranked.</source>
        <translation>Du hast in einem Level mit versteckten Bomben einen Schritt zurückgenommen. Es gilt als geschafft, aber der Lauf wird nicht gewertet.</translation>
    </message>
</context>
<context>
    <name>lc::dungeon::DungeonScene</name>
    <message>
        <source>Somewhere in the dark, a dragon waits.</source>
        <translation>Irgendwo im Dunkeln wartet ein Drache.</translation>
    </message>
    <message>
        <source>%1 %2 goes there.</source>
        <translation>%1 %2 geht dorthin.</translation>
    </message>
    <message>
        <source>You are badly hurt. A potion or a new level would heal you.</source>
        <translation>Du bist schwer verletzt. Ein Trank oder eine neue Stufe würde dich heilen.</translation>
    </message>
    <message>
        <source>Move with the arrows or a click. %1 explores, and %2 looks at what you have seen.</source>
        <translation>Geh mit den Pfeiltasten oder per Klick. %1 erkundet, %2 zeigt, was du gesehen hast.</translation>
    </message>
    <message>
        <source>Nothing more can be explored without a fight or a potion. %1 goes through what you have seen.</source>
        <translation>Ohne Kampf oder Trank lässt sich nichts mehr erkunden. %1 geht durch, was du gesehen hast.</translation>
    </message>
    <message>
        <source>Grow strong, find the boss</source>
        <translation>Werde stark, finde den Boss</translation>
    </message>
    <message>
        <source>New dungeon</source>
        <translation>Neuer Dungeon</translation>
    </message>
    <message>
        <source>Enter the dungeon</source>
        <translation>Dungeon betreten</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>Sieg!</translation>
    </message>
    <message>
        <source>You spot a trap.</source>
        <translation>Du entdeckst eine Falle.</translation>
    </message>
    <message>
        <source>To go on, fight or use a door, a switch or a portal. %1 goes through what you have seen.</source>
        <translation>Weiter geht es mit einem Kampf, einer Tür, einem Schalter oder einem Portal. %1 geht durch, was du gesehen hast.</translation>
    </message>
    <message>
        <source>Move with the d-pad or the left stick. %1 explores, and %2 looks at what you have seen.</source>
        <translation>Beweg dich mit Steuerkreuz oder linkem Stick. %1 erkundet, und %2 zeigt, was du gesehen hast.</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Grundlagen</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>Schlüssel und Türen</translation>
    </message>
    <message>
        <source>A key opens one door of its colour and shape, and is used up. Walk into the door to open it.</source>
        <translation>Ein Schlüssel öffnet eine Tür seiner Farbe und Form und ist dann verbraucht. Lauf in die Tür, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>Switches and portals</source>
        <translation>Schalter und Portale</translation>
    </message>
    <message>
        <source>A switch swaps raised and lowered blocks. A portal leads to its partner, and that leads back.</source>
        <translation>Ein Schalter vertauscht gehobene und gesenkte Blöcke. Ein Portal führt zu seinem Gegenstück, und das führt zurück.</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Fallen</translation>
    </message>
    <message>
        <source>One shows when you are next to it, and takes %1 health at every step on it. A walk goes round it.</source>
        <translation>Sie zeigt sich, wenn du daneben stehst, und nimmt bei jedem Betreten %1 Leben. Ein Weg per Klick führt um sie herum.</translation>
    </message>
    <message>
        <source>Chests</source>
        <translation>Truhen</translation>
    </message>
    <message>
        <source>One holds a weapon or armour, and heals up to %1 at once. It is worth most when you are hurt.</source>
        <translation>Sie enthält eine Waffe oder Rüstung und heilt sofort bis zu %1. Am meisten bringt sie, wenn du verletzt bist.</translation>
    </message>
    <message>
        <source>Shrines</source>
        <translation>Schreine</translation>
    </message>
    <message>
        <source>One takes %1 health and adds %2 to every strike. Pay just before a new level heals you.</source>
        <translation>Er nimmt %1 Leben und stärkt jeden Schlag um %2. Bezahle, kurz bevor eine neue Stufe dich heilt.</translation>
    </message>
    <message>
        <source>Stalkers</source>
        <translation>Schleicher</translation>
    </message>
    <message>
        <source>One wakes when you come within %1 cells, and heads straight for you. Lead it over traps, or behind a wall.</source>
        <translation>Er erwacht, wenn du auf %1 Felder herankommst, und läuft direkt auf dich zu. Locke ihn über Fallen oder hinter eine Wand.</translation>
    </message>
    <message>
        <source>Next step: left.</source>
        <translation>Nächster Schritt: nach links.</translation>
    </message>
    <message>
        <source>Next step: right.</source>
        <translation>Nächster Schritt: nach rechts.</translation>
    </message>
    <message>
        <source>Next step: up.</source>
        <translation>Nächster Schritt: nach oben.</translation>
    </message>
    <message>
        <source>Next step: down.</source>
        <translation>Nächster Schritt: nach unten.</translation>
    </message>
    <message>
        <source>%1 gives a hint.</source>
        <translation>%1 gibt einen Tipp.</translation>
    </message>
</context>
<context>
    <name>lc::online::Account</name>
    <message>
        <source>Enter a password.</source>
        <translation>Gib ein Passwort ein.</translation>
    </message>
    <message>
        <source>This password is too long. The server takes up to 72 plain characters.</source>
        <translation>Dieses Passwort ist zu lang. Der Server nimmt bis zu 72 einfache Zeichen.</translation>
    </message>
    <message>
        <source>Enter the code from the email.</source>
        <translation>Gib den Code aus der E-Mail ein.</translation>
    </message>
    <message>
        <source>Enter an email address, such as name@example.com.</source>
        <translation>Gib eine E-Mail-Adresse ein, etwa name@example.com.</translation>
    </message>
    <message numerus="yes">
        <source>A username has 1 to %n character(s).</source>
        <translation>
            <numerusform>Ein Benutzername hat 1 bis %n Zeichen.</numerusform>
            <numerusform>Ein Benutzername hat 1 bis %n Zeichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The username “%1” is taken.</source>
        <translation>Der Benutzername „%1“ ist vergeben.</translation>
    </message>
    <message>
        <source>You are logged out, but your sign-in is still in the keyring. %1</source>
        <translation>Du bist abgemeldet, aber deine Anmeldung liegt noch im Schlüsselbund. %1</translation>
    </message>
    <message>
        <source>The password is wrong.</source>
        <translation>Das Passwort ist falsch.</translation>
    </message>
    <message>
        <source>Registering was interrupted before your password was saved. Reset the password to finish.</source>
        <translation>Die Registrierung wurde unterbrochen, bevor dein Passwort gespeichert war. Setze das Passwort zurück, um sie abzuschließen.</translation>
    </message>
</context>
<context>
    <name>lc::online::Checks</name>
    <message>
        <source>This server cannot check anything until its operator deploys the function verify-runs.</source>
        <translation>Dieser Server kann nichts prüfen, bis sein Betreiber die Funktion verify-runs bereitstellt.</translation>
    </message>
    <message>
        <source>The server’s checker does not answer. If that lasts, its operator must deploy verify-runs again.</source>
        <translation>Die Prüfung des Servers antwortet nicht. Bleibt das so, muss sein Betreiber verify-runs neu bereitstellen.</translation>
    </message>
    <message>
        <source>The server no longer has it.</source>
        <translation>Auf dem Server ist das nicht mehr vorhanden.</translation>
    </message>
    <message>
        <source>This needs newer rules than the server has. Its operator must deploy verify-runs again.</source>
        <translation>Dafür braucht der Server neuere Regeln. Sein Betreiber muss verify-runs neu bereitstellen.</translation>
    </message>
</context>
<context>
    <name>lc::online::LevelTransfers</name>
    <message>
        <source>“%1” is not a level of your own.</source>
        <translation>„%1“ ist keines deiner eigenen Level.</translation>
    </message>
    <message>
        <source>“%1” cannot be published yet. %2</source>
        <translation>„%1“ lässt sich noch nicht veröffentlichen. %2</translation>
    </message>
    <message>
        <source>Win “%1” once, in a play-test if you like, before publishing it.</source>
        <translation>Gewinne „%1“ vor dem Veröffentlichen einmal, gern auch im Testspiel.</translation>
    </message>
    <message>
        <source>The level is no longer on the server. Publish it again to make a new one.</source>
        <translation>Das Level ist nicht mehr auf dem Server. Veröffentliche es noch einmal, um ein neues anzulegen.</translation>
    </message>
    <message>
        <source>The level is published, but the library could not note it. %1</source>
        <translation>Das Level ist veröffentlicht, aber die Bibliothek konnte es nicht vermerken. %1</translation>
    </message>
    <message>
        <source>Your account has not published this level.</source>
        <translation>Dein Konto hat dieses Level nicht veröffentlicht.</translation>
    </message>
    <message>
        <source>The draft is saved, but the library could not note it. %1</source>
        <translation>Der Entwurf ist gespeichert, aber die Bibliothek konnte es nicht vermerken. %1</translation>
    </message>
    <message>
        <source>“%1” had been changed on another computer. Your account now has both versions.</source>
        <translation>„%1“ wurde auf einem anderen Computer geändert. Dein Konto hat jetzt beide Fassungen.</translation>
    </message>
</context>
<context>
    <name>lc::online::Outbox</name>
    <message>
        <source>Log in to send them.</source>
        <translation>Melde dich an, um sie zu senden.</translation>
    </message>
    <message>
        <source>Your run is being checked…</source>
        <translation>Dein Lauf wird geprüft…</translation>
    </message>
    <message>
        <source>Your last run is not ranked. %1</source>
        <translation>Dein letzter Lauf wird nicht gewertet. %1</translation>
    </message>
</context>
<context>
    <name>lc::platformer::PlatformerScene</name>
    <message numerus="yes">
        <source>Higher jumps for %n more second(s).</source>
        <translation>
            <numerusform>Noch %n Sekunde höhere Sprünge.</numerusform>
            <numerusform>Noch %n Sekunden höhere Sprünge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run and jump</source>
        <translation>Lauf und spring</translation>
    </message>
    <message>
        <source>Run with the left and right arrows or %1 and %2. Jump with the up arrow, %3 or %4. The down arrow or %5 looks below you.</source>
        <translation>Lauf mit Pfeil links und rechts oder %1 und %2. Spring mit Pfeil hoch, %3 oder %4. Pfeil runter oder %5 schaut nach unten.</translation>
    </message>
    <message>
        <source>Jump again in the air</source>
        <translation>Spring in der Luft weiter</translation>
    </message>
    <message>
        <source>Reach the goal</source>
        <translation>Erreiche das Ziel</translation>
    </message>
    <message>
        <source>Keep off the lava</source>
        <translation>Bleib weg von der Lava</translation>
    </message>
    <message>
        <source>Its arrows show which way it moves. A monster is as deadly, unless you land on its head.</source>
        <translation>Ihre Pfeile zeigen, wohin sie sich bewegt. Ein Monster ist ebenso tödlich, außer du landest auf seinem Kopf.</translation>
    </message>
    <message>
        <source>Pick things up</source>
        <translation>Sammle Dinge ein</translation>
    </message>
    <message>
        <source>Coins and protein score. A dumbbell lifts your jumps by a quarter for 8 seconds. Badges stay in your profile.</source>
        <translation>Münzen und Protein bringen Punkte. Eine Hantel macht deine Sprünge 8 Sekunden lang ein Viertel höher. Abzeichen bleiben in deinem Profil.</translation>
    </message>
    <message>
        <source>Be quick</source>
        <translation>Sei schnell</translation>
    </message>
    <message>
        <source>You start with 1,000 points, and a second costs 2. The clock starts with your first move.</source>
        <translation>Du beginnst mit 1.000 Punkten, und eine Sekunde kostet 2. Die Uhr startet mit deiner ersten Bewegung.</translation>
    </message>
    <message>
        <source>Run, jump, jump again</source>
        <translation>Lauf, spring, spring weiter</translation>
    </message>
    <message>
        <source>Run with the d-pad or the left stick, and jump with %1. Down looks below you.</source>
        <translation>Lauf mit dem Steuerkreuz oder dem linken Stick und spring mit %1. Nach unten drücken zeigt, was unter dir liegt.</translation>
    </message>
    <message>
        <source>In an athletic level you have three jumps, each higher than the last. Hold jump for the full height. Moving platforms carry you.</source>
        <translation>In einem athletischen Level hast du drei Sprünge, jeder höher als der vorige. Halte Springen für die volle Höhe. Bewegliche Plattformen tragen dich.</translation>
    </message>
    <message>
        <source>Get to the flag or the gateway. A padlock on it opens once you have collected everything. With neither, collecting everything wins.</source>
        <translation>Komm zur Flagge oder zum Tor. Ein Schloss daran öffnet sich, sobald du alles gesammelt hast. Fehlen beide, gewinnt, wer alles sammelt.</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Grundlagen</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>Fortbewegung</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>Hindernisse</translation>
    </message>
    <message>
        <source>Ladders</source>
        <translation>Leitern</translation>
    </message>
    <message>
        <source>At a ladder, push up or down to climb. %1 jumps off.</source>
        <translation>Drück an einer Leiter nach oben oder unten, um zu klettern. %1 springt ab.</translation>
    </message>
    <message>
        <source>At a ladder, the up arrow or %1 climbs instead of jumping, and the down arrow or %2 climbs down. %3 jumps off.</source>
        <translation>An einer Leiter kletterst du mit Pfeil hoch oder %1, statt zu springen, und mit Pfeil runter oder %2 hinab. %3 springt ab.</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>Sprungfedern</translation>
    </message>
    <message>
        <source>Land on one to be thrown over 9 tiles up.</source>
        <translation>Lande darauf, und du fliegst über 9 Kacheln hoch.</translation>
    </message>
    <message>
        <source>Ledges</source>
        <translation>Simse</translation>
    </message>
    <message>
        <source>Jump up through one, and stand on top.</source>
        <translation>Spring von unten hindurch und bleib oben stehen.</translation>
    </message>
    <message>
        <source>Belts and ice</source>
        <translation>Bänder und Eis</translation>
    </message>
    <message>
        <source>A belt carries you, and ice lets you gather speed. A jump from either keeps that speed.</source>
        <translation>Ein Band trägt dich, und auf Eis holst du Schwung. Ein Sprung von beiden behält das Tempo.</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portale</translation>
    </message>
    <message>
        <source>You come out of the one with the same number, as fast as you went in.</source>
        <translation>Du kommst aus dem mit derselben Nummer heraus, so schnell, wie du hineingegangen bist.</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>Checkpoints</translation>
    </message>
    <message>
        <source>A death takes you back to the raised flag, with what you had there. The clock runs on.</source>
        <translation>Ein Tod bringt dich zur gehissten Fahne zurück, mit allem, was du dort hattest. Die Uhr läuft weiter.</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>Schlüssel und Türen</translation>
    </message>
    <message>
        <source>A key opens one door of its colour and shape, and is used up.</source>
        <translation>Ein Schlüssel öffnet eine Tür seiner Farbe und Form und ist dann verbraucht.</translation>
    </message>
    <message>
        <source>Switches and blocks</source>
        <translation>Schalter und Blöcke</translation>
    </message>
    <message>
        <source>Solid and open blocks change over each time that you, a walker or a shot enters a switch.</source>
        <translation>Feste und offene Blöcke tauschen jedes Mal, wenn du, ein Läufer oder ein Geschoss einen Schalter berührt.</translation>
    </message>
    <message>
        <source>Crumbling blocks</source>
        <translation>Bröckelnde Blöcke</translation>
    </message>
    <message>
        <source>They fall half a second after you step on them, and are back 3 seconds later.</source>
        <translation>Sie fallen eine halbe Sekunde nach dem Betreten und sind 3 Sekunden später wieder da.</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Stacheln</translation>
    </message>
    <message>
        <source>They kill from every side.</source>
        <translation>Sie töten von jeder Seite.</translation>
    </message>
    <message>
        <source>Walkers and flyers</source>
        <translation>Läufer und Flieger</translation>
    </message>
    <message>
        <source>Land on one to bounce, and hold jump to bounce higher. Any other touch kills.</source>
        <translation>Lande darauf, um abzuprallen, mit gehaltener Sprungtaste höher. Jede andere Berührung tötet.</translation>
    </message>
    <message>
        <source>Cannons</source>
        <translation>Kanonen</translation>
    </message>
    <message>
        <source>They glow, and fire every 2 seconds. You can bounce on a shot as on an enemy.</source>
        <translation>Sie glühen auf und feuern alle 2 Sekunden. Von einem Geschoss prallst du ab wie von einem Gegner.</translation>
    </message>
    <message>
        <source>%1 Back to the checkpoint.</source>
        <translation>%1 Zurück zum Checkpoint.</translation>
    </message>
    <message>
        <source>%1 gives a hint.</source>
        <translation>%1 gibt einen Tipp.</translation>
    </message>
    <message>
        <source>Time stands still until you move or press %1.</source>
        <translation>Die Zeit steht still, bis du dich bewegst oder %1 drückst.</translation>
    </message>
</context>
<context>
    <name>lc::puzzle::PuzzleScene</name>
    <message>
        <source>Reach the exit</source>
        <translation>Erreiche den Ausgang</translation>
    </message>
    <message>
        <source>Move with the arrows or %1 %2 %3 %4, or drag the hero from cell to cell.</source>
        <translation>Geh mit den Pfeiltasten oder %1 %2 %3 %4, oder zieh den Helden von Feld zu Feld.</translation>
    </message>
    <message>
        <source>Remember the bombs</source>
        <translation>Merk dir die Bomben</translation>
    </message>
    <message>
        <source>They show during the countdown, then fade and stay deadly. %1 skips the countdown.</source>
        <translation>Sie sind während des Countdowns zu sehen, verblassen dann und bleiben tödlich. %1 überspringt den Countdown.</translation>
    </message>
    <message>
        <source>Time the dangers</source>
        <translation>Pass die Gefahren ab</translation>
    </message>
    <message>
        <source>Monsters, saws and fire patrol in a line. Wait for a gap: waiting is cheap. %1 gives a hint.</source>
        <translation>Monster, Sägen und Feuer patrouillieren auf einer Linie. Warte auf eine Lücke: Warten kostet wenig. %1 gibt einen Tipp.</translation>
    </message>
    <message>
        <source>Jump through vents</source>
        <translation>Spring durch Schächte</translation>
    </message>
    <message>
        <source>On a vent, click another or press its number. A jump costs no move.</source>
        <translation>Klicke auf einem Schacht einen anderen an oder drücke dessen Nummer. Ein Sprung kostet keinen Schritt.</translation>
    </message>
    <message>
        <source>Weigh the coins</source>
        <translation>Wäge die Münzen ab</translation>
    </message>
    <message>
        <source>Go for gold</source>
        <translation>Hol dir Gold</translation>
    </message>
    <message>
        <source>Par is the solver’s best run at a person’s pace. Any win is bronze; come close to par for silver or gold.</source>
        <translation>Par ist der beste Lauf des Lösers in menschlichem Tempo. Jeder Sieg ist Bronze; nah an Par gibt es Silber oder Gold.</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Grundlagen</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Nimm es zurück</translation>
    </message>
    <message>
        <source>%1 undoes a move, also a fatal one, and rewinds while you hold it. %2 redoes.</source>
        <translation>%1 nimmt einen Schritt zurück, auch einen tödlichen, und spult gedrückt zurück. %2 wiederholt ihn.</translation>
    </message>
    <message>
        <source>With undo, such a level is cleared but not ranked.</source>
        <translation>Mit Zurücknehmen gilt so ein Level als geschafft, wird aber nicht gewertet.</translation>
    </message>
    <message>
        <source>You start with 1,000 points. A coin adds 100 and a target 500. A move costs 5 and a second 2.</source>
        <translation>Du beginnst mit 1.000 Punkten. Eine Münze bringt 100, ein Ziel 500. Ein Schritt kostet 5 und eine Sekunde 2.</translation>
    </message>
    <message>
        <source>Crates and targets</source>
        <translation>Kisten und Ziele</translation>
    </message>
    <message>
        <source>Push one crate at a time. A crate on every target opens the exit, or wins if there is none.</source>
        <translation>Schieb immer nur eine Kiste. Eine auf jedem Ziel öffnet den Ausgang oder gewinnt, wenn es keinen gibt.</translation>
    </message>
    <message>
        <source>Pits and cracks</source>
        <translation>Gruben und Risse</translation>
    </message>
    <message>
        <source>A crate fills a pit. Cracked floor becomes a pit when you step off it.</source>
        <translation>Eine Kiste füllt eine Grube. Rissiger Boden wird zur Grube, wenn du ihn verlässt.</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>Schlüssel und Türen</translation>
    </message>
    <message>
        <source>A key opens one door of its colour. Coin doors open when you have every coin.</source>
        <translation>Ein Schlüssel öffnet eine Tür seiner Farbe. Münztüren gehen auf, wenn du alle Münzen hast.</translation>
    </message>
    <message>
        <source>Plates and switches</source>
        <translation>Platten und Schalter</translation>
    </message>
    <message>
        <source>Gates are open while something is on a plate. A switch swaps raised and lowered blocks.</source>
        <translation>Gitter sind offen, solange etwas auf einer Platte steht. Ein Schalter tauscht gehobene und gesenkte Blöcke.</translation>
    </message>
    <message>
        <source>Ice and belts</source>
        <translation>Eis und Bänder</translation>
    </message>
    <message>
        <source>You and crates slide on over ice, and go the way a belt runs. A whole slide is one move.</source>
        <translation>Du und Kisten rutschen auf Eis weiter und folgen einem Band. Eine ganze Rutschpartie ist ein Schritt.</translation>
    </message>
    <message>
        <source>Lasers</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>A beam kills you. Put a crate in its way, or let a danger block it.</source>
        <translation>Ein Strahl tötet dich. Schieb eine Kiste hinein oder lass eine Gefahr ihn blockieren.</translation>
    </message>
    <message>
        <source>Chasers</source>
        <translation>Verfolger</translation>
    </message>
    <message>
        <source>They wake with your first move and head straight for you, so a wall can trap them.</source>
        <translation>Sie erwachen mit deinem ersten Schritt und kommen direkt auf dich zu, daher kann eine Wand sie aufhalten.</translation>
    </message>
    <message>
        <source>Time stands still until you move. %1 lets it run.</source>
        <translation>Die Zeit steht, bis du dich bewegst. %1 lässt sie weiterlaufen.</translation>
    </message>
    <message>
        <source>You undid a move among hidden bombs, so this run is not ranked.</source>
        <translation>Du hast zwischen versteckten Bomben einen Schritt zurückgenommen, daher wird dieser Lauf nicht gewertet.</translation>
    </message>
    <message>
        <source>Push, slide, dodge, escape</source>
        <translation>Schieben, rutschen, ausweichen</translation>
    </message>
    <message>
        <source>Move with the d-pad or the left stick.</source>
        <translation>Beweg dich mit dem Steuerkreuz oder dem linken Stick.</translation>
    </message>
    <message>
        <source>On a vent, %1 chooses another and %2 jumps there. A jump costs no move.</source>
        <translation>Auf einem Schacht wählt %1 einen anderen, und %2 springt dorthin. Ein Sprung kostet keinen Schritt.</translation>
    </message>
</context>
<context>
    <name>lc::race::CarvingScreen</name>
    <message>
        <source>Follow the carver closely</source>
        <translation>Dem Maulwurf aus der Nähe folgen</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Finish at once</source>
        <translation>Sofort fertig</translation>
    </message>
    <message>
        <source>Open as a puzzle</source>
        <translation>Als Rätsel öffnen</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Werkstatt</translation>
    </message>
    <message>
        <source>Watch a maze being carved.</source>
        <translation>Sieh zu, wie ein Labyrinth gegraben wird.</translation>
    </message>
    <message>
        <source>From %1 to %2 cells a side.</source>
        <translation>Von %1 bis %2 Felder je Seite.</translation>
    </message>
    <message>
        <source>The same size and seed always give the same maze.</source>
        <translation>Dieselbe Größe und derselbe Seed ergeben immer dasselbe Labyrinth.</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>The time that each step takes.</source>
        <translation>Die Zeit, die jeder Schritt dauert.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Wartezeit</translation>
    </message>
    <message>
        <source>New maze</source>
        <translation>Neues Labyrinth</translation>
    </message>
    <message>
        <source>Run this maze</source>
        <translation>Loslaufen</translation>
    </message>
    <message>
        <source>The mole digs into a neighbouring cell that it has not seen, chosen at random. Where there is none, it backs up along its beads. That leaves exactly one way between any two cells.</source>
        <translation>Der Maulwurf gräbt sich in ein zufälliges Nachbarfeld, das er noch nicht kennt. Gibt es keines, geht er an seinen Perlen entlang zurück. So bleibt zwischen je zwei Feldern genau ein Weg.</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Puzzles go up to size %1</source>
        <translation>Rätsel gehen bis Größe %1</translation>
    </message>
    <message>
        <source>Cells carved</source>
        <translation>Felder gegraben</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>The maze is whole. Run it, or open it as a puzzle.</source>
        <translation>Das Labyrinth ist fertig. Lauf es oder öffne es als Rätsel.</translation>
    </message>
    <message>
        <source>The carver is in column %1, row %2.</source>
        <translation>Der Maulwurf ist in Spalte %1, Zeile %2.</translation>
    </message>
    <message>
        <source>By seed</source>
        <translation>Nach Seed</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Spielhalle</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
</context>
<context>
    <name>lc::race::JoinScreen</name>
    <message>
        <source>Join a race</source>
        <translation>Rennen beitreten</translation>
    </message>
    <message>
        <source>No account is needed.</source>
        <translation>Du brauchst kein Konto.</translation>
    </message>
    <message>
        <source>The host finds the invitation in their lobby.</source>
        <translation>Der Gastgeber findet die Einladung in seiner Lobby.</translation>
    </message>
    <message>
        <source>Paste it here: ws://…</source>
        <translation>Hier einfügen: ws://…</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Einladung</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Give a name for the others to see.</source>
        <translation>Gib einen Namen an, den die anderen sehen.</translation>
    </message>
</context>
<context>
    <name>lc::race::Joystick</name>
    <message>
        <source>Joystick</source>
        <translation>Joystick</translation>
    </message>
    <message>
        <source>Press anywhere on the maze and drag to run.</source>
        <translation>Drücke irgendwo ins Labyrinth und zieh, um zu laufen.</translation>
    </message>
</context>
<context>
    <name>lc::race::MazeScreen</name>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
</context>
<context>
    <name>lc::race::MazeView</name>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
</context>
<context>
    <name>lc::race::RaceController</name>
    <message>
        <source>Reach the flag</source>
        <translation>Erreiche die Flagge</translation>
    </message>
    <message>
        <source>It is in the bottom right corner, and exactly one way leads there.</source>
        <translation>Sie steht unten rechts, und genau ein Weg führt dorthin.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf los</translation>
    </message>
    <message>
        <source>Use the arrows or %1 %2 %3 %4, or drag the joystick. You slide along walls.</source>
        <translation>Nimm die Pfeiltasten oder %1 %2 %3 %4, oder zieh den Joystick. Du gleitest an Wänden entlang.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Endlos</translation>
    </message>
    <message>
        <source>Each maze is larger than the last. Your level and best times are kept.</source>
        <translation>Jedes Labyrinth ist größer als das vorige. Dein Level und deine Bestzeiten bleiben erhalten.</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Werkstatt</translation>
    </message>
    <message>
        <source>Watch a maze being dug, step by step. Then run it, or edit it as a puzzle.</source>
        <translation>Sieh zu, wie ein Labyrinth Schritt für Schritt gegraben wird. Lauf es dann oder bearbeite es als Rätsel.</translation>
    </message>
    <message>
        <source>Invite others</source>
        <translation>Lade andere ein</translation>
    </message>
    <message>
        <source>Host a race and pass the invitation on. Nobody needs an account.</source>
        <translation>Richte ein Rennen aus und gib die Einladung weiter. Niemand braucht ein Konto.</translation>
    </message>
    <message>
        <source>Be first</source>
        <translation>Komm zuerst an</translation>
    </message>
    <message>
        <source>Runners pass through each other. The first one home wins the round.</source>
        <translation>Läufer behindern einander nicht. Wer zuerst im Ziel ist, gewinnt die Runde.</translation>
    </message>
    <message>
        <source>You are still in this race. Leave it first.</source>
        <translation>Du bist noch in diesem Rennen. Verlass es zuerst.</translation>
    </message>
    <message>
        <source>Alone, or with up to 50</source>
        <translation>Allein oder bis zu 50 Leute</translation>
    </message>
    <message>
        <source>Make a maze</source>
        <translation>Labyrinth bauen</translation>
    </message>
    <message>
        <source>Use the left stick or the d-pad. You slide along walls.</source>
        <translation>Nimm den linken Stick oder das Steuerkreuz. An Wänden gleitest du entlang.</translation>
    </message>
    <message>
        <source>This replay does not hold its maze.</source>
        <translation>Dieses Replay enthält sein Labyrinth nicht.</translation>
    </message>
</context>
<context>
    <name>lc::race::RaceMenu</name>
    <message>
        <source>Endless</source>
        <translation>Endlos</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Werkstatt</translation>
    </message>
    <message>
        <source>Host a race</source>
        <translation>Rennen ausrichten</translation>
    </message>
    <message>
        <source>Join a race</source>
        <translation>Rennen beitreten</translation>
    </message>
    <message>
        <source>Watch a maze grow step by step, then run it.</source>
        <translation>Sieh ein Labyrinth Schritt für Schritt wachsen und lauf es dann.</translation>
    </message>
    <message>
        <source>Invite up to 49 others. The first to the flag wins.</source>
        <translation>Lade bis zu 49 andere ein. Wer zuerst an der Flagge ist, gewinnt.</translation>
    </message>
    <message>
        <source>Best on level %L1: %2</source>
        <translation>Bestzeit in Level %L1: %2</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Level %L1</translation>
    </message>
    <message>
        <source>Each maze is larger than the last. How far can you get?</source>
        <translation>Jedes Labyrinth ist größer als das vorige. Wie weit kommst du?</translation>
    </message>
    <message>
        <source>Paste an invitation. No account is needed.</source>
        <translation>Füge eine Einladung ein. Du brauchst kein Konto.</translation>
    </message>
</context>
<context>
    <name>lc::race::RoomPanel</name>
    <message>
        <source>Copy the invitation</source>
        <translation>Einladung kopieren</translation>
    </message>
    <message>
        <source>Open to my network</source>
        <translation>Für mein Netzwerk öffnen</translation>
    </message>
    <message>
        <source>Start the race</source>
        <translation>Rennen starten</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Einladung</translation>
    </message>
    <message>
        <source>Next maze’s size</source>
        <translation>Nächste Größe</translation>
    </message>
    <message>
        <source>For now, only this computer can join.</source>
        <translation>Vorerst kann nur dieser Computer beitreten.</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Dieser Computer ist in keinem Netzwerk.</translation>
    </message>
    <message>
        <source>Anyone on your network who has the invitation can join.</source>
        <translation>Alle in deinem Netzwerk können mit der Einladung beitreten.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
</context>
<context>
    <name>lc::race::RoomScreen</name>
    <message>
        <source>Invitation and next maze</source>
        <translation>Einladung und nächstes Labyrinth</translation>
    </message>
    <message>
        <source>End the race?</source>
        <translation>Rennen beenden?</translation>
    </message>
    <message>
        <source>Leave the race?</source>
        <translation>Rennen verlassen?</translation>
    </message>
    <message numerus="yes">
        <source>You are the host, so leaving ends it for %n guest(s).</source>
        <translation>
            <numerusform>Du bist der Gastgeber: Wenn du gehst, endet es für %n Gast.</numerusform>
            <numerusform>Du bist der Gastgeber: Wenn du gehst, endet es für %n Gäste.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your wins in this room will not be kept.</source>
        <translation>Deine Siege in diesem Raum bleiben nicht erhalten.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>End the race</source>
        <translation>Rennen beenden</translation>
    </message>
    <message>
        <source>Leave the race</source>
        <translation>Rennen verlassen</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Verbinde neu…</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Trete bei…</translation>
    </message>
    <message>
        <source>Your place and your wins are kept for you.</source>
        <translation>Dein Platz und deine Siege bleiben dir erhalten.</translation>
    </message>
    <message>
        <source>The connection dropped. Reconnecting…</source>
        <translation>Die Verbindung ist abgebrochen. Verbinde neu…</translation>
    </message>
    <message>
        <source>Joining the race…</source>
        <translation>Trete dem Rennen bei…</translation>
    </message>
    <message>
        <source>These are the last standings.</source>
        <translation>Das ist der letzte Stand.</translation>
    </message>
    <message>
        <source>The room is full</source>
        <translation>Der Raum ist voll</translation>
    </message>
    <message>
        <source>The race is over</source>
        <translation>Das Rennen ist vorbei</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Getrennt</translation>
    </message>
    <message>
        <source>Could not join</source>
        <translation>Beitritt fehlgeschlagen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Runde %L1</translation>
    </message>
    <message>
        <source>The first to the flag wins.</source>
        <translation>Wer zuerst an der Flagge ist, gewinnt.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>In the room</source>
        <translation>Im Raum</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>You are the host.</source>
        <translation>Du bist der Gastgeber.</translation>
    </message>
    <message>
        <source>Runners</source>
        <translation>Läufer</translation>
    </message>
    <message>
        <source>Send the invitation to your friends, and start when they are here.</source>
        <translation>Schick deinen Freunden die Einladung und starte, wenn sie da sind.</translation>
    </message>
    <message>
        <source>Waiting for %1 to start the race.</source>
        <translation>Warte darauf, dass %1 das Rennen startet.</translation>
    </message>
    <message>
        <source>Waiting for the host.</source>
        <translation>Warte auf den Gastgeber.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Los!</translation>
    </message>
    <message numerus="yes">
        <source>The round ends in %n second(s).</source>
        <translation>
            <numerusform>Die Runde endet in %n Sekunde.</numerusform>
            <numerusform>Die Runde endet in %n Sekunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message numerus="yes">
        <source>At the flag in %1. The next maze comes in %n second(s).</source>
        <translation>
            <numerusform>In %1 an der Flagge. Das nächste Labyrinth kommt in %n Sekunde.</numerusform>
            <numerusform>In %1 an der Flagge. Das nächste Labyrinth kommt in %n Sekunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Die Zeit ist um</translation>
    </message>
    <message>
        <source>Nobody reached the flag.</source>
        <translation>Niemand hat die Flagge erreicht.</translation>
    </message>
</context>
<context>
    <name>lc::race::RunningScreen</name>
    <message>
        <source>Run to the flag with the arrows or %1 %2 %3 %4, or drag the joystick.</source>
        <translation>Lauf mit den Pfeiltasten oder %1 %2 %3 %4 zur Flagge, oder zieh den Joystick.</translation>
    </message>
    <message>
        <source>Run to the flag with the left stick or the d-pad.</source>
        <translation>Lauf mit dem linken Stick oder dem Steuerkreuz zur Flagge.</translation>
    </message>
</context>
<context>
    <name>lc::race::SoloScreen</name>
    <message>
        <source>Previous level (Page Up)</source>
        <translation>Voriges Level (Bild auf)</translation>
    </message>
    <message>
        <source>Next level (Page Down)</source>
        <translation>Nächstes Level (Bild ab)</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Endless: level %L1</source>
        <translation>Endlos: Level %L1</translation>
    </message>
    <message>
        <source>Your maze</source>
        <translation>Dein Labyrinth</translation>
    </message>
    <message>
        <source>%1 × %1, seed %2</source>
        <translation>%1 × %1, Seed %2</translation>
    </message>
    <message>
        <source>The beads lead back to the start. Lighter ground is where you have been.</source>
        <translation>Die Perlen führen zurück zum Start. Wo der Boden heller ist, warst du schon.</translation>
    </message>
    <message>
        <source>You reached the flag in %1.</source>
        <translation>Du hast die Flagge in %1 erreicht.</translation>
    </message>
    <message>
        <source>Level %L1 is cleared.</source>
        <translation>Level %L1 ist geschafft.</translation>
    </message>
    <message>
        <source>The maze is cleared.</source>
        <translation>Das Labyrinth ist geschafft.</translation>
    </message>
    <message>
        <source>A new best time! It was %1.</source>
        <translation>Neue Bestzeit! Die alte war %1.</translation>
    </message>
    <message>
        <source>Your best time is %1.</source>
        <translation>Deine Bestzeit ist %1.</translation>
    </message>
    <message>
        <source>Gold, for %1 or less.</source>
        <translation>Gold, für %1 oder weniger.</translation>
    </message>
    <message>
        <source>Silver. Gold takes %1.</source>
        <translation>Silber. Gold gibt es für %1.</translation>
    </message>
    <message>
        <source>Bronze. Silver takes %1.</source>
        <translation>Bronze. Silber gibt es für %1.</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Run it again</source>
        <translation>Noch einmal laufen</translation>
    </message>
    <message>
        <source>Leave the maze</source>
        <translation>Labyrinth verlassen</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Save as animated GIF…</source>
        <translation>Als animiertes GIF speichern…</translation>
    </message>
    <message>
        <source>The ghost</source>
        <translation>Der Geist</translation>
    </message>
    <message>
        <source>%1 reached the flag in %2. Set off to race that run.</source>
        <translation>%1 hat die Flagge in %2 erreicht. Lauf los, um gegen diesen Lauf anzutreten.</translation>
    </message>
    <message>
        <source>%1 did not reach the flag. Set off to race that run.</source>
        <translation>%1 hat die Flagge nicht erreicht. Lauf los, um gegen diesen Lauf anzutreten.</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Share this maze</source>
        <translation>Dieses Labyrinth teilen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
</context>
<context>
    <name>lc::race::Standings</name>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (du)</translation>
    </message>
    <message>
        <source>%1 (away)</source>
        <translation>%1 (weg)</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Paint a level, see it proved winnable, and play it.</source>
        <translation>Male ein Level, lass seine Lösbarkeit beweisen und spiel es.</translation>
    </message>
    <message>
        <source>Plays the file at once.</source>
        <translation>Spielt die Datei sofort.</translation>
    </message>
    <message>
        <source>A level, pack, replay, levelcrafter:// link or race invitation to open.</source>
        <translation>Ein Level, Paket, Replay, levelcrafter://-Link oder eine Renneinladung zum Öffnen.</translation>
    </message>
</context>
</TS>
