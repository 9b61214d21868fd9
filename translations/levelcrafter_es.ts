<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<extra-credit>Machine-translated by a language model. No person has reviewed it.</extra-credit>
<context>
    <name>Advice</name>
    <message numerus="yes">
        <source>A shortcut wins in %1 and skips %n piece(s): most of the level.</source>
        <translation>
            <numerusform>Un atajo gana en %1 y se salta %n pieza: casi todo el nivel.</numerusform>
            <numerusform>Un atajo gana en %1 y se salta %n piezas: casi todo el nivel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n change(s)</source>
        <translation>
            <numerusform>Hacer %n cambio</numerusform>
            <numerusform>Hacer %n cambios</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AdviceRows</name>
    <message>
        <source>Preview: not applied yet</source>
        <translation>Vista previa: aún sin aplicar</translation>
    </message>
    <message>
        <source>%1 instead of %2</source>
        <translation>%1 en vez de %2</translation>
    </message>
    <message>
        <source>Won in %1</source>
        <translation>Se gana en %1</translation>
    </message>
    <message>
        <source>The shortcut, and what it skips</source>
        <translation>El atajo y lo que se salta</translation>
    </message>
    <message>
        <source>Close the shortcut</source>
        <translation>Cierra el atajo</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) with no part to play</source>
        <translation>
            <numerusform>%n pieza no interviene</numerusform>
            <numerusform>%n piezas no intervienen</numerusform>
        </translation>
    </message>
    <message>
        <source>None affects the shortest win</source>
        <translation>Sin efecto en la victoria más corta</translation>
    </message>
    <message>
        <source>Pieces that play no part</source>
        <translation>Piezas que no intervienen</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) to get stuck</source>
        <translation>
            <numerusform>%n lugar donde atascarse</numerusform>
            <numerusform>%n lugares donde atascarse</numerusform>
        </translation>
    </message>
    <message>
        <source>From there it can no longer be won</source>
        <translation>Desde allí ya no se puede ganar</translation>
    </message>
    <message>
        <source>From here it can no longer be won</source>
        <translation>Desde aquí ya no se puede ganar</translation>
    </message>
    <message>
        <source>Looking for more…</source>
        <translation>Buscando más…</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Nothing to suggest.</source>
        <translation>Nada que sugerir.</translation>
    </message>
    <message>
        <source>No small repair was found. Start at the marks on the board.</source>
        <translation>No se encontró ningún arreglo pequeño. Empieza por las marcas del tablero.</translation>
    </message>
    <message>
        <source>Any one of these makes it winnable</source>
        <translation>Basta con uno de estos cambios</translation>
    </message>
    <message>
        <source>Make it harder</source>
        <translation>Hazlo más difícil</translation>
    </message>
    <message>
        <source>Make it easier</source>
        <translation>Hazlo más fácil</translation>
    </message>
    <message>
        <source>Look for more advice</source>
        <translation>Buscar más consejos</translation>
    </message>
    <message>
        <source>%1 of 10, %2</source>
        <translation>%1 de 10, %2</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Shortest win found: %1. Par goes for points, so it may differ.</source>
        <translation>Victoria más corta encontrada: %1. El par busca puntos, así que puede ser distinto.</translation>
    </message>
</context>
<context>
    <name>Artwork</name>
    <message>
        <source>There is not enough memory for a picture this large.</source>
        <translation>No hay memoria suficiente para una imagen tan grande.</translation>
    </message>
    <message>
        <source>The picture of the tiles cannot be encoded as PNG.</source>
        <translation>La imagen de las piezas no se puede codificar como PNG.</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>It is damaged, or from a newer LevelCrafter.</source>
        <translation>Está dañado o es de un LevelCrafter más reciente.</translation>
    </message>
    <message>
        <source>It holds no level.</source>
        <translation>No contiene ningún nivel.</translation>
    </message>
</context>
<context>
    <name>Avatars</name>
    <message>
        <source>Scout</source>
        <translation>Explorador</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Caballero</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Mago</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>Astronauta</translation>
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
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>Walk to the exit. A coin is worth 20 moves, so a short detour pays.</source>
        <translation>Ve a la salida. Una moneda vale 20 pasos, así que un pequeño rodeo compensa.</translation>
    </message>
    <message>
        <source>Now You See Them</source>
        <translation>Ahora las ves</translation>
    </message>
    <message>
        <source>Bombs fade when the countdown ends, but they are still there. Remember where.</source>
        <translation>Las bombas se ocultan al acabar la cuenta atrás, pero siguen ahí. Recuerda dónde.</translation>
    </message>
    <message>
        <source>Mind the Monster</source>
        <translation>Ojo al monstruo</translation>
    </message>
    <message>
        <source>A monster keeps to its lane and turns at the ends. Cross behind it.</source>
        <translation>Un monstruo sigue su carril y da la vuelta en los extremos. Cruza por detrás.</translation>
    </message>
    <message>
        <source>Four Rooms</source>
        <translation>Cuatro salas</translation>
    </message>
    <message>
        <source>Stand on a vent to jump to any other. Jumps cost no moves.</source>
        <translation>Ponte sobre un conducto para saltar a cualquier otro. Los saltos no cuestan pasos.</translation>
    </message>
    <message>
        <source>Step Aside</source>
        <translation>Hazte a un lado</translation>
    </message>
    <message>
        <source>You cannot pass a saw in a corridor. Wait in an alcove and let it go by.</source>
        <translation>No puedes pasar una sierra en un pasillo. Espera en un hueco y déjala pasar.</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>Hora punta</translation>
    </message>
    <message>
        <source>Take one lane at a time. The clock starts with your first move, so watch first.</source>
        <translation>Cruza los carriles de uno en uno. El reloj arranca con tu primer paso, así que observa antes.</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Encrucijada</translation>
    </message>
    <message>
        <source>Dangers turn round when they meet, so where lanes cross, the rhythm changes.</source>
        <translation>Los peligros dan la vuelta al encontrarse: donde se cruzan los carriles, cambia el ritmo.</translation>
    </message>
    <message>
        <source>Telltale</source>
        <translation>Delatores</translation>
    </message>
    <message>
        <source>Dangers turn at bombs too. If you forget where one is, watch the patrols.</source>
        <translation>Los peligros también dan la vuelta en las bombas. Si olvidas dónde hay una, mira las patrullas.</translation>
    </message>
    <message>
        <source>The Vaults</source>
        <translation>Las bóvedas</translation>
    </message>
    <message>
        <source>Dangers pass over vents. Look at where you will land before you jump.</source>
        <translation>Los peligros pasan sobre los conductos. Mira dónde caerás antes de saltar.</translation>
    </message>
    <message>
        <source>Sawmill</source>
        <translation>Aserradero</translation>
    </message>
    <message>
        <source>Follow a saw, then duck aside before it returns. Not every alcove is safe.</source>
        <translation>Sigue a una sierra y apártate antes de que vuelva. No todos los huecos son seguros.</translation>
    </message>
    <message>
        <source>Ember Garden</source>
        <translation>Jardín de brasas</translation>
    </message>
    <message>
        <source>The bombs lie in a pattern. Learn the pattern, and which door is mined.</source>
        <translation>Las bombas siguen un patrón. Apréndete el patrón y qué puerta está minada.</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>El torreón</translation>
    </message>
    <message>
        <source>Two guarded rings, mined doors, and one vent into the heart. Use all you know.</source>
        <translation>Dos anillos vigilados, puertas minadas y un conducto al corazón. Usa todo lo que sabes.</translation>
    </message>
    <message>
        <source>Warm-Up</source>
        <translation>Calentamiento</translation>
    </message>
    <message>
        <source>A run through the park. Every jump is a single one.</source>
        <translation>Una carrera por el parque. Basta con saltos simples.</translation>
    </message>
    <message>
        <source>Treetop View</source>
        <translation>Sobre las copas</translation>
    </message>
    <message>
        <source>Run to the flag. Hold jump to go higher.</source>
        <translation>Corre a la bandera. Mantén el salto para subir más.</translation>
    </message>
    <message>
        <source>Second Wind</source>
        <translation>Segundo aliento</translation>
    </message>
    <message>
        <source>Cliffs and gaps that one jump cannot clear.</source>
        <translation>Riscos y huecos que no se salvan de un salto.</translation>
    </message>
    <message>
        <source>Head in the Clouds</source>
        <translation>En las nubes</translation>
    </message>
    <message>
        <source>Press jump again in the air for a second jump, and again for a third.</source>
        <translation>Vuelve a saltar en el aire para un segundo salto, y otra vez para un tercero.</translation>
    </message>
    <message>
        <source>Fairground</source>
        <translation>La feria</translation>
    </message>
    <message>
        <source>A ferry, a lift and two big wheels.</source>
        <translation>Un transbordador, un ascensor y dos norias.</translation>
    </message>
    <message>
        <source>Top of the Wheel</source>
        <translation>En lo alto de la noria</translation>
    </message>
    <message>
        <source>Platforms carry you. Stand still, and wait for your moment.</source>
        <translation>Las plataformas te llevan. No te muevas y espera tu momento.</translation>
    </message>
    <message>
        <source>Heavy Lifting</source>
        <translation>Peso pesado</translation>
    </message>
    <message>
        <source>A cliff that needs the dumbbell, then a cable car over the gorge.</source>
        <translation>Un risco que exige la mancuerna y luego un teleférico sobre el barranco.</translation>
    </message>
    <message>
        <source>Summit Strength</source>
        <translation>Fuerza en la cima</translation>
    </message>
    <message>
        <source>A dumbbell gives 8 seconds of higher jumps. Use all three jumps on the cliff. Two spares hang overhead.</source>
        <translation>Una mancuerna da 8 segundos de saltos más altos. Usa los tres saltos en el risco. Arriba cuelgan dos de repuesto.</translation>
    </message>
    <message>
        <source>Midnight Relay</source>
        <translation>Relevo nocturno</translation>
    </message>
    <message>
        <source>Triple jumps from one moving platform to the next, against the clock.</source>
        <translation>Saltos triples de una plataforma móvil a otra, contra el reloj.</translation>
    </message>
    <message>
        <source>Night Shift</source>
        <translation>Turno de noche</translation>
    </message>
    <message>
        <source>Collect everything to open the goal. You have 75 seconds.</source>
        <translation>Recógelo todo para abrir la meta. Tienes 75 segundos.</translation>
    </message>
    <message>
        <source>Glow Worm Hollow</source>
        <translation>Gruta de luciérnagas</translation>
    </message>
    <message>
        <source>A short cave with a first look at lava that moves.</source>
        <translation>Una cueva corta con un primer encuentro con la lava móvil.</translation>
    </message>
    <message>
        <source>Take every coin. All lava kills.</source>
        <translation>Recoge todas las monedas. Toda la lava mata.</translation>
    </message>
    <message>
        <source>Dripstone Gallery</source>
        <translation>Galería del goteo</translation>
    </message>
    <message>
        <source>Two floors of dripping lava, with a monster in the cellar.</source>
        <translation>Dos pisos de lava goteante, con un monstruo en el sótano.</translation>
    </message>
    <message>
        <source>Time the drips. Land on the monster’s head to defeat it.</source>
        <translation>Calcula las gotas. Salta sobre la cabeza del monstruo para vencerlo.</translation>
    </message>
    <message>
        <source>The Foundry</source>
        <translation>La fundición</translation>
    </message>
    <message>
        <source>Over the furnace, past its keepers, and back along the roof.</source>
        <translation>Sobre el horno, entre sus guardianes y de vuelta por el tejado.</translation>
    </message>
    <message>
        <source>Take every coin. Monsters follow you, but they never jump.</source>
        <translation>Recoge todas las monedas. Los monstruos te siguen, pero nunca saltan.</translation>
    </message>
    <message>
        <source>Take every coin, and keep out of the lava.</source>
        <translation>Recoge todas las monedas y no toques la lava.</translation>
    </message>
    <message>
        <source>Reach the flag. You can jump twice more in the air.</source>
        <translation>Llega a la bandera. Puedes saltar dos veces más en el aire.</translation>
    </message>
    <message>
        <source>Go with the Flow</source>
        <translation>Déjate llevar</translation>
    </message>
    <message>
        <source>A belt takes you its own way. See where it ends before you step on.</source>
        <translation>Una cinta te lleva a su manera. Mira dónde acaba antes de subir.</translation>
    </message>
    <message>
        <source>Baggage Claim</source>
        <translation>Recogida de equipajes</translation>
    </message>
    <message>
        <source>What carries you carries crates as well.</source>
        <translation>Lo que te lleva a ti también lleva cajas.</translation>
    </message>
    <message>
        <source>Carousel</source>
        <translation>Carrusel</translation>
    </message>
    <message>
        <source>A ring of belts sets you down where you got on, unless something is in the way.</source>
        <translation>Un anillo de cintas te deja donde subiste, si nada se interpone.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Molino</translation>
    </message>
    <message>
        <source>Four sails sweep the ice, and a coin lies between each two.</source>
        <translation>Cuatro aspas barren el hielo, y entre ellas están las monedas.</translation>
    </message>
    <message>
        <source>Traffic Jam</source>
        <translation>Atasco</translation>
    </message>
    <message>
        <source>Nothing gets off a belt halfway, unless the traffic has stopped.</source>
        <translation>Nada baja de una cinta a medio camino, salvo que haya atasco.</translation>
    </message>
    <message>
        <source>Follow Me</source>
        <translation>Sígueme</translation>
    </message>
    <message>
        <source>It guards the exit, but it cannot resist coming for you.</source>
        <translation>Guarda la salida, pero no puede evitar ir a por ti.</translation>
    </message>
    <message>
        <source>Dead End</source>
        <translation>Callejón sin salida</translation>
    </message>
    <message>
        <source>A chaser only ever heads straight for you. Fetch the key in peace.</source>
        <translation>Un perseguidor siempre va derecho hacia ti. Ve a por la llave sin prisas.</translation>
    </message>
    <message>
        <source>Puppet on an Island</source>
        <translation>Marioneta</translation>
    </message>
    <message>
        <source>It cannot reach you, and you cannot reach the plate.</source>
        <translation>Él no llega hasta ti, y tú no llegas a la placa.</translation>
    </message>
    <message>
        <source>Do Not Disturb</source>
        <translation>No molestar</translation>
    </message>
    <message>
        <source>There is a crate to deliver. First find the chaser somewhere to wait.</source>
        <translation>Hay una caja que entregar. Antes, busca dónde dejar al perseguidor.</translation>
    </message>
    <message>
        <source>Bodyguard</source>
        <translation>Guardaespaldas</translation>
    </message>
    <message>
        <source>There is no crate to stop this beam. Who else could?</source>
        <translation>No hay caja que tape este rayo. ¿Quién más podría?</translation>
    </message>
    <message>
        <source>Special Delivery</source>
        <translation>Entrega urgente</translation>
    </message>
    <message>
        <source>A crate can be pushed but never pulled, and it wants to be on the target.</source>
        <translation>Una caja se empuja, pero no se arrastra, y su sitio es el objetivo.</translation>
    </message>
    <message>
        <source>Already There</source>
        <translation>Ya está puesta</translation>
    </message>
    <message>
        <source>The crate is on its target. If only it were not in the way.</source>
        <translation>La caja está en su objetivo. Si no estorbara…</translation>
    </message>
    <message>
        <source>Demolition</source>
        <translation>Demolición</translation>
    </message>
    <message>
        <source>One crate for the target and one to spare. Mind where the bombs lie thin.</source>
        <translation>Una caja para el objetivo y otra de sobra. Fíjate dónde hay menos bombas.</translation>
    </message>
    <message>
        <source>Make Room</source>
        <translation>Haz sitio</translation>
    </message>
    <message>
        <source>One crate is home, and the other cannot get there while it stays.</source>
        <translation>Una caja ya llegó, y la otra no podrá mientras siga ahí.</translation>
    </message>
    <message>
        <source>The Staircase</source>
        <translation>La escalera</translation>
    </message>
    <message>
        <source>Two crates, one flight of steps, and little room to turn.</source>
        <translation>Dos cajas, un tramo de escalones y poco sitio para girar.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Horas extra</translation>
    </message>
    <message>
        <source>One crate has to do it all, and in the right order.</source>
        <translation>Una sola caja tiene que hacerlo todo, y en el orden correcto.</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>Aforo completo</translation>
    </message>
    <message>
        <source>Three crates and three targets, with hardly a step to spare.</source>
        <translation>Tres cajas y tres objetivos, sin apenas un paso de sobra.</translation>
    </message>
    <message>
        <source>The Glacier</source>
        <translation>El glaciar</translation>
    </message>
    <message>
        <source>Two keys, two switches, and almost nowhere to stand still.</source>
        <translation>Dos llaves, dos interruptores y casi ningún sitio donde parar.</translation>
    </message>
    <message>
        <source>Night Freight</source>
        <translation>Carga nocturna</translation>
    </message>
    <message>
        <source>Send the crates ahead by belt and ice. You will need them in the beams.</source>
        <translation>Manda las cajas por la cinta y el hielo. Las necesitarás ante los rayos.</translation>
    </message>
    <message>
        <source>The Last Door</source>
        <translation>La última puerta</translation>
    </message>
    <message>
        <source>A block, a door and a gate lie between you and the end.</source>
        <translation>Un bloque, una puerta y una reja te separan del final.</translation>
    </message>
    <message>
        <source>No Brakes</source>
        <translation>Sin frenos</translation>
    </message>
    <message>
        <source>On ice you stop only where something stops you.</source>
        <translation>En el hielo solo paras donde algo te para.</translation>
    </message>
    <message>
        <source>Frozen Lake</source>
        <translation>Lago helado</translation>
    </message>
    <message>
        <source>The exit is in plain sight. Work back from where you would have to stop.</source>
        <translation>La salida está a la vista. Piensa al revés: ¿dónde tendrías que parar?</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Tope</translation>
    </message>
    <message>
        <source>No wall is where you need one, but there is a crate.</source>
        <translation>No hay pared donde hace falta, pero hay una caja.</translation>
    </message>
    <message>
        <source>Cold Storage</source>
        <translation>Cámara frigorífica</translation>
    </message>
    <message>
        <source>A locked door is a wall to stop at, until you have its key.</source>
        <translation>Una puerta cerrada es una pared donde parar, hasta que tienes su llave.</translation>
    </message>
    <message>
        <source>Curling</source>
        <translation>Curling</translation>
    </message>
    <message>
        <source>Crates slide too, and one stone can stop another.</source>
        <translation>Las cajas también resbalan, y una piedra puede frenar a otra.</translation>
    </message>
    <message>
        <source>Lock and Key</source>
        <translation>Llave y cerradura</translation>
    </message>
    <message>
        <source>Each key opens one door of its own colour.</source>
        <translation>Cada llave abre una puerta de su color.</translation>
    </message>
    <message>
        <source>Spend Wisely</source>
        <translation>Gasta con cabeza</translation>
    </message>
    <message>
        <source>A key is gone once it is used, and not every door repays it.</source>
        <translation>Una llave usada se pierde, y no todas las puertas compensan.</translation>
    </message>
    <message>
        <source>Toll</source>
        <translation>Peaje</translation>
    </message>
    <message>
        <source>The last door wants every coin, and the floor allows one round.</source>
        <translation>La última puerta pide todas las monedas, y el suelo solo da para una vuelta.</translation>
    </message>
    <message>
        <source>Back Door</source>
        <translation>Puerta trasera</translation>
    </message>
    <message>
        <source>One key and two doors. The crate has an opinion on which.</source>
        <translation>Una llave y dos puertas. La caja tiene su preferida.</translation>
    </message>
    <message>
        <source>The Cellar</source>
        <translation>El sótano</translation>
    </message>
    <message>
        <source>Crates do not slide over keys, and doors do not open for crates.</source>
        <translation>Las cajas no pasan sobre las llaves, y las puertas no se abren a las cajas.</translation>
    </message>
    <message>
        <source>Take Cover</source>
        <translation>A cubierto</translation>
    </message>
    <message>
        <source>A beam is deadly to you, and no trouble to a crate.</source>
        <translation>Un rayo es mortal para ti, pero no para una caja.</translation>
    </message>
    <message>
        <source>Shield Bearer</source>
        <translation>Escudero</translation>
    </message>
    <message>
        <source>You are safe in a beam for as long as you stay behind your crate.</source>
        <translation>En el rayo estás a salvo mientras sigas detrás de tu caja.</translation>
    </message>
    <message>
        <source>Shutters</source>
        <translation>Persianas</translation>
    </message>
    <message>
        <source>A raised block stops a beam as well as it stops you.</source>
        <translation>Un bloque subido detiene un rayo igual que te detiene a ti.</translation>
    </message>
    <message>
        <source>Northern Lights</source>
        <translation>Aurora boreal</translation>
    </message>
    <message>
        <source>Your cover slides away when you touch it.</source>
        <translation>Tu refugio sale resbalando en cuanto lo tocas.</translation>
    </message>
    <message>
        <source>Two Jobs</source>
        <translation>Dos tareas</translation>
    </message>
    <message>
        <source>A plate to hold and beams to stop. Which crate does what?</source>
        <translation>Una placa que pisar y rayos que tapar. ¿Qué hace cada caja?</translation>
    </message>
    <message>
        <source>Mind the Gap</source>
        <translation>Cuidado con el hueco</translation>
    </message>
    <message>
        <source>Nobody gets over a pit. Not while it is a pit, anyway.</source>
        <translation>Nadie cruza un foso. Al menos, mientras siga siendo un foso.</translation>
    </message>
    <message>
        <source>Road Works</source>
        <translation>Obras</translation>
    </message>
    <message>
        <source>The first crate paves the way for the second.</source>
        <translation>La primera caja le allana el camino a la segunda.</translation>
    </message>
    <message>
        <source>One Crossing</source>
        <translation>Un solo paso</translation>
    </message>
    <message>
        <source>A cracked floor bears you once. Spend that once well.</source>
        <translation>Un suelo agrietado te aguanta una vez. Aprovéchala bien.</translation>
    </message>
    <message>
        <source>No Second Try</source>
        <translation>Sin segundo intento</translation>
    </message>
    <message>
        <source>Each push costs a piece of the floor. Plan the way out too.</source>
        <translation>Cada empujón cuesta un trozo de suelo. Planea también la salida.</translation>
    </message>
    <message>
        <source>Subsidence</source>
        <translation>Hundimiento</translation>
    </message>
    <message>
        <source>One crate for the pit, one for the target, and a floor that will not last.</source>
        <translation>Una caja para el foso, otra para el objetivo y un suelo que no durará.</translation>
    </message>
    <message>
        <source>Dead Weight</source>
        <translation>Peso muerto</translation>
    </message>
    <message>
        <source>The gate is open while the plate is pressed, and you cannot be in two places.</source>
        <translation>La reja se abre mientras se pisa la placa, y no puedes estar en dos sitios.</translation>
    </message>
    <message>
        <source>Gatekeeper</source>
        <translation>Portera</translation>
    </message>
    <message>
        <source>The saw would gladly work the gate, if it could get to the plates.</source>
        <translation>La sierra abriría la reja con gusto, si llegara a las placas.</translation>
    </message>
    <message>
        <source>Temporary Job</source>
        <translation>Trabajo temporal</translation>
    </message>
    <message>
        <source>Both crates have a target, but one of them has work to do first.</source>
        <translation>Las dos cajas tienen su objetivo, pero una tiene trabajo antes.</translation>
    </message>
    <message>
        <source>Cold Feet</source>
        <translation>Pies fríos</translation>
    </message>
    <message>
        <source>On ice, a shut gate is as useful as an open one.</source>
        <translation>En el hielo, una reja cerrada sirve tanto como una abierta.</translation>
    </message>
    <message>
        <source>After You</source>
        <translation>Tú primero</translation>
    </message>
    <message>
        <source>The crates take turns to hold the gates for each other.</source>
        <translation>Las cajas se turnan para abrirse las rejas.</translation>
    </message>
    <message>
        <source>Ups and Downs</source>
        <translation>Sube y baja</translation>
    </message>
    <message>
        <source>A switch lowers the raised blocks, and raises the lowered ones.</source>
        <translation>Un interruptor baja los bloques subidos y sube los bajados.</translation>
    </message>
    <message>
        <source>Odd or Even</source>
        <translation>Pares o nones</translation>
    </message>
    <message>
        <source>Some switches cannot be walked round. Count them.</source>
        <translation>Algunos interruptores no se pueden esquivar. Cuéntalos.</translation>
    </message>
    <message>
        <source>Remote Control</source>
        <translation>Mando a distancia</translation>
    </message>
    <message>
        <source>A crate works a switch as well as you do.</source>
        <translation>Una caja pulsa un interruptor tan bien como tú.</translation>
    </message>
    <message>
        <source>Pop-up Walls</source>
        <translation>Paredes de quita y pon</translation>
    </message>
    <message>
        <source>Two ways to set the blocks make two different rinks.</source>
        <translation>Dos posiciones de los bloques dan dos pistas distintas.</translation>
    </message>
    <message>
        <source>Turnstile</source>
        <translation>Torniquete</translation>
    </message>
    <message>
        <source>Each crate that goes by the switch changes the room for the next.</source>
        <translation>Cada caja que pasa por el interruptor cambia la sala para la siguiente.</translation>
    </message>
    <message>
        <source>Three Keys</source>
        <translation>Tres llaves</translation>
    </message>
    <message>
        <source>Each key opens one door of its colour.</source>
        <translation>Cada llave abre una puerta de su color.</translation>
    </message>
    <message>
        <source>Up and Down</source>
        <translation>Arriba y abajo</translation>
    </message>
    <message>
        <source>A switch can be stepped on more than once.</source>
        <translation>Un interruptor se puede pisar más de una vez.</translation>
    </message>
    <message>
        <source>No Doors</source>
        <translation>Sin puertas</translation>
    </message>
    <message>
        <source>Take the portals, and open the chests when hurt.</source>
        <translation>Usa los portales y abre los cofres con poca salud.</translation>
    </message>
    <message>
        <source>The Price of Blood</source>
        <translation>El precio de la sangre</translation>
    </message>
    <message>
        <source>Pay a shrine just before a level heals you.</source>
        <translation>Paga justo antes de que un nivel te cure.</translation>
    </message>
    <message>
        <source>Light Sleepers</source>
        <translation>Sueño ligero</translation>
    </message>
    <message>
        <source>They head straight for you, traps or no traps.</source>
        <translation>Van directos hacia ti, haya trampas o no.</translation>
    </message>
    <message>
        <source>The Dragon’s Vault</source>
        <translation>La cámara del dragón</translation>
    </message>
    <message>
        <source>Look before you unlock. Use the prisoner.</source>
        <translation>Mira antes de abrir. Usa al prisionero.</translation>
    </message>
    <message>
        <source>Spring Fever</source>
        <translation>A golpe de muelle</translation>
    </message>
    <message>
        <source>The cliffs are too high to jump. The springs do not care.</source>
        <translation>Los riscos son demasiado altos para saltarlos. A los muelles les da igual.</translation>
    </message>
    <message>
        <source>Step on a spring, and steer while you fly.</source>
        <translation>Pisa un muelle y dirígete mientras vuelas.</translation>
    </message>
    <message>
        <source>Treehouse</source>
        <translation>La casa del árbol</translation>
    </message>
    <message>
        <source>Every floor lets you up, and none lets you down.</source>
        <translation>Todos los pisos te dejan subir, y ninguno te deja caer.</translation>
    </message>
    <message>
        <source>Jump up through a ledge. It holds you from above.</source>
        <translation>Salta a través de una repisa. Por arriba te sostiene.</translation>
    </message>
    <message>
        <source>Sharp Practice</source>
        <translation>Asunto espinoso</translation>
    </message>
    <message>
        <source>Spikes on the floor, on the roof and on the walls.</source>
        <translation>Pinchos en el suelo, en el techo y en las paredes.</translation>
    </message>
    <message>
        <source>Spikes hurt from every side.</source>
        <translation>Los pinchos hacen daño por todos lados.</translation>
    </message>
    <message>
        <source>Sometimes the trick is not to jump.</source>
        <translation>A veces el truco es no saltar.</translation>
    </message>
    <message>
        <source>Second Chance</source>
        <translation>Segunda oportunidad</translation>
    </message>
    <message>
        <source>A long way over the lava, with flags to come back to.</source>
        <translation>Un largo camino sobre la lava, con banderas a las que volver.</translation>
    </message>
    <message>
        <source>Touch a flag, and a fall only brings you back to it. The clock runs on.</source>
        <translation>Toca una bandera y una caída solo te devolverá a ella. El reloj sigue corriendo.</translation>
    </message>
    <message>
        <source>Short Notice</source>
        <translation>Sin previo aviso</translation>
    </message>
    <message>
        <source>The bridges last half a second. So, happily, does the floor.</source>
        <translation>Los puentes duran medio segundo. Por suerte, el suelo también.</translation>
    </message>
    <message>
        <source>These blocks fall soon after you step on them. Keep running!</source>
        <translation>Estos bloques caen poco después de pisarlos. ¡Sigue corriendo!</translation>
    </message>
    <message>
        <source>Here it pays to stand still.</source>
        <translation>Aquí conviene no moverse.</translation>
    </message>
    <message>
        <source>Fire Escape</source>
        <translation>Escalera de incendios</translation>
    </message>
    <message>
        <source>Over the rooftops, from ladder to ladder.</source>
        <translation>Por los tejados, de escalera en escalera.</translation>
    </message>
    <message>
        <source>Hold Up at a ladder to climb it.</source>
        <translation>Mantén Arriba junto a una escalera para subirla.</translation>
    </message>
    <message>
        <source>Jump, then hold Up to catch a ladder in the air.</source>
        <translation>Salta y mantén Arriba para agarrar una escalera en el aire.</translation>
    </message>
    <message>
        <source>Hold Down to climb back down.</source>
        <translation>Mantén Abajo para bajar.</translation>
    </message>
    <message>
        <source>Retrace Your Steps</source>
        <translation>Vuelve sobre tus pasos</translation>
    </message>
    <message>
        <source>Each door hides the key to the next, and the last lies behind you.</source>
        <translation>Cada puerta esconde la llave de la siguiente, y la última queda a tu espalda.</translation>
    </message>
    <message>
        <source>A key opens one door of its colour.</source>
        <translation>Una llave abre una puerta de su color.</translation>
    </message>
    <message>
        <source>Flip Side</source>
        <translation>La otra cara</translation>
    </message>
    <message>
        <source>One switch opens the way, and the next builds it.</source>
        <translation>Un interruptor abre el camino y el siguiente lo construye.</translation>
    </message>
    <message>
        <source>Each time you enter a switch, the solid and the open blocks change over.</source>
        <translation>Cada vez que entras en un interruptor, los bloques sólidos y los abiertos se intercambian.</translation>
    </message>
    <message>
        <source>Flip the last one in mid-air.</source>
        <translation>Activa el último en pleno salto.</translation>
    </message>
    <message>
        <source>Assembly Line</source>
        <translation>Cadena de montaje</translation>
    </message>
    <message>
        <source>Some belts help, and some do not.</source>
        <translation>Unas cintas ayudan y otras no.</translation>
    </message>
    <message>
        <source>Belts carry you along.</source>
        <translation>Las cintas te arrastran.</translation>
    </message>
    <message>
        <source>Run with a belt, and your jump goes much farther.</source>
        <translation>Corre a favor de la cinta y tu salto llegará mucho más lejos.</translation>
    </message>
    <message>
        <source>Run-Up</source>
        <translation>Carrerilla</translation>
    </message>
    <message>
        <source>Ice is slow to start, slower to stop, and good for a long jump.</source>
        <translation>En el hielo cuesta arrancar y aún más frenar, pero se salta muy lejos.</translation>
    </message>
    <message>
        <source>Build up speed on the ice, and jump at the very edge.</source>
        <translation>Toma velocidad en el hielo y salta justo en el borde.</translation>
    </message>
    <message>
        <source>Steer the other way to brake.</source>
        <translation>Pulsa en sentido contrario para frenar.</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>Peldaños con patas</translation>
    </message>
    <message>
        <source>The walkers are in your way, and they are the way up.</source>
        <translation>Los caminantes te cortan el paso, y son el camino hacia arriba.</translation>
    </message>
    <message>
        <source>Land on a walker to defeat it.</source>
        <translation>Cae sobre un caminante para derrotarlo.</translation>
    </message>
    <message>
        <source>Hold Jump as you land on one, and you bounce higher than you can jump.</source>
        <translation>Mantén Saltar al caer sobre uno y rebotarás más alto de lo que saltas.</translation>
    </message>
    <message>
        <source>Moth Bridge</source>
        <translation>Puente de polillas</translation>
    </message>
    <message>
        <source>There is no bridge, only what flies over the lava.</source>
        <translation>No hay puente, solo lo que vuela sobre la lava.</translation>
    </message>
    <message>
        <source>Wait for the flyer, then bounce off it with Jump held.</source>
        <translation>Espera al volador y rebota en él manteniendo Saltar.</translation>
    </message>
    <message>
        <source>Broadside</source>
        <translation>Andanada</translation>
    </message>
    <message>
        <source>Cannons fire on a beat. Jump their shots, then ride one.</source>
        <translation>Los cañones disparan a compás. Salta sus disparos y luego aprovecha uno.</translation>
    </message>
    <message>
        <source>A cannon fires every two seconds.</source>
        <translation>Un cañón dispara cada dos segundos.</translation>
    </message>
    <message>
        <source>A shot bears your weight. Bounce on it with Jump held.</source>
        <translation>Un disparo aguanta tu peso. Rebota en él manteniendo Saltar.</translation>
    </message>
    <message>
        <source>In One Ear</source>
        <translation>Por un oído entra</translation>
    </message>
    <message>
        <source>What goes into a portal comes out of its partner, just as fast.</source>
        <translation>Lo que entra por un portal sale por su pareja igual de rápido.</translation>
    </message>
    <message>
        <source>A portal leads to its partner.</source>
        <translation>Un portal lleva a su pareja.</translation>
    </message>
    <message>
        <source>You keep your speed. Fly into this one on your way up.</source>
        <translation>Conservas la velocidad. Entra en este mientras subes.</translation>
    </message>
    <message>
        <source>Metronome</source>
        <translation>Metrónomo</translation>
    </message>
    <message>
        <source>A cannon keeps the time, and the blocks dance to it.</source>
        <translation>Un cañón marca el compás y los bloques bailan a su son.</translation>
    </message>
    <message>
        <source>Shots flip switches too. Jump just before the shot gets there.</source>
        <translation>Los disparos también activan interruptores. Salta justo antes de que llegue el disparo.</translation>
    </message>
    <message>
        <source>Parcel Post</source>
        <translation>Paquetería</translation>
    </message>
    <message>
        <source>Walkers ride the belts and take the springs, just as you do.</source>
        <translation>Los caminantes van en las cintas y usan los muelles, igual que tú.</translation>
    </message>
    <message>
        <source>These parcels are going up. Fetch the key, and follow them.</source>
        <translation>Estos paquetes van hacia arriba. Busca la llave y síguelos.</translation>
    </message>
    <message>
        <source>Deep Freeze</source>
        <translation>Ultracongelado</translation>
    </message>
    <message>
        <source>Two keys on the ice, and floors that will not wait.</source>
        <translation>Dos llaves en el hielo, y suelos que no esperan.</translation>
    </message>
    <message>
        <source>Take a run-up, and do not stop when you land.</source>
        <translation>Toma carrerilla y no pares al aterrizar.</translation>
    </message>
    <message>
        <source>Air Mail</source>
        <translation>Correo aéreo</translation>
    </message>
    <message>
        <source>Three jumps, and a sky full of things to bounce on.</source>
        <translation>Tres saltos y un cielo lleno de cosas en las que rebotar.</translation>
    </message>
    <message>
        <source>Here you can jump twice more in the air. A spring or a bounce gives those jumps back.</source>
        <translation>Aquí puedes saltar dos veces más en el aire. Un muelle o un rebote te devuelve esos saltos.</translation>
    </message>
    <message>
        <source>The Clock Tower</source>
        <translation>La torre del reloj</translation>
    </message>
    <message>
        <source>Up the inside of the tower, against its works.</source>
        <translation>Torre arriba, contra su maquinaria.</translation>
    </message>
    <message>
        <source>Every floor of the tower has its own trick.</source>
        <translation>Cada piso de la torre tiene su truco.</translation>
    </message>
    <message>
        <source>The Great Machine</source>
        <translation>La gran máquina</translation>
    </message>
    <message>
        <source>Three keys, and every gadget between you and them.</source>
        <translation>Tres llaves, y todos los artilugios de por medio.</translation>
    </message>
    <message>
        <source>Three doors guard the flag. Good luck!</source>
        <translation>Tres puertas guardan la bandera. ¡Suerte!</translation>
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
        <translation>Sin título</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>incluido</translation>
    </message>
    <message>
        <source>daily</source>
        <translation>del día</translation>
    </message>
    <message>
        <source>by %1, downloaded</source>
        <translation>de %1, descargado</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a day of this year, as a QDate format</comment>
        <translation>d MMM</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s)</source>
        <translation>
            <numerusform>%Ln turno</numerusform>
            <numerusform>%Ln turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Not ranked online: %1</source>
        <translation>No puntúa en línea: %1</translation>
    </message>
    <message>
        <source>Waiting to be sent</source>
        <translation>Pendiente de envío</translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>Con pista</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Being checked</source>
        <translation>En comprobación</translation>
    </message>
    <message>
        <source>With undo</source>
        <translation>Con deshacer</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>by %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>Featured</source>
        <translation>Destacado</translation>
    </message>
    <message numerus="yes">
        <source>%Ln play(s), %1 won</source>
        <translation>
            <numerusform>%Ln partida, %1 de victorias</numerusform>
            <numerusform>%Ln partidas, %1 de victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculto</translation>
    </message>
    <message>
        <source>Public</source>
        <translation>Público</translation>
    </message>
    <message>
        <source>Unlisted</source>
        <translation>No listado</translation>
    </message>
    <message>
        <source>Unpublished</source>
        <translation>Retirado</translation>
    </message>
    <message>
        <source>Being checked</source>
        <translation>En comprobación</translation>
    </message>
    <message>
        <source>Not accepted</source>
        <translation>No aceptado</translation>
    </message>
    <message>
        <source>Update not accepted</source>
        <translation>Cambio no aceptado</translation>
    </message>
</context>
<context>
    <name>Club</name>
    <message>
        <source>A club needs at least one level.</source>
        <translation>Un club necesita al menos un nivel.</translation>
    </message>
    <message numerus="yes">
        <source>A club can have at most %n level(s).</source>
        <translation>
            <numerusform>Un club puede tener como máximo %n nivel.</numerusform>
            <numerusform>Un club puede tener como máximo %n niveles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Level %1, “%2”, is a draft, so guests could not play it. %3</source>
        <translation>El nivel %1, «%2», es un borrador, así que los invitados no podrían jugarlo. %3</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>That is not this room’s code. Look at the host’s screen.</source>
        <translation>Ese no es el código de esta sala. Mira la pantalla del anfitrión.</translation>
    </message>
    <message>
        <source>Type the room code from the host’s screen.</source>
        <translation>Escribe el código de sala de la pantalla del anfitrión.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Wait a little, then try again.</source>
        <translation>Demasiados códigos incorrectos. Espera un poco y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>No club is being hosted.</source>
        <translation>No hay ningún club en marcha.</translation>
    </message>
    <message>
        <source>This club is being hosted already. Stop it there first.</source>
        <translation>Este club ya está en marcha en otro sitio. Termínalo allí primero.</translation>
    </message>
    <message>
        <source>Stop the club that is being hosted first.</source>
        <translation>Termina primero el club que está en marcha.</translation>
    </message>
    <message>
        <source>Cannot listen on port %1 of %2: %3.</source>
        <translation>No se puede escuchar en el puerto %1 de %2: %3.</translation>
    </message>
    <message>
        <source>The web server cannot start: it could not listen on 127.0.0.1.</source>
        <translation>El servidor web no puede arrancar: no pudo escuchar en 127.0.0.1.</translation>
    </message>
    <message>
        <source>This club has no such guest.</source>
        <translation>Este club no tiene ese invitado.</translation>
    </message>
    <message>
        <source>No such level was handed in.</source>
        <translation>No se ha entregado ese nivel.</translation>
    </message>
    <message>
        <source>Open the race first.</source>
        <translation>Abre primero la carrera.</translation>
    </message>
    <message>
        <source>The club’s pack has no such level.</source>
        <translation>El paquete del club no tiene ese nivel.</translation>
    </message>
    <message>
        <source>A round lasts from 1 to %1 seconds.</source>
        <translation>Una ronda dura de 1 a %1 segundos.</translation>
    </message>
    <message>
        <source>There is no round.</source>
        <translation>No hay ninguna ronda.</translation>
    </message>
    <message>
        <source>A race’s maze has from %1 to %2 cells on a side.</source>
        <translation>El laberinto de una carrera tiene de %1 a %2 casillas de lado.</translation>
    </message>
    <message>
        <source>Nobody has joined the race yet.</source>
        <translation>Aún no se ha unido nadie a la carrera.</translation>
    </message>
    <message>
        <source>A nickname cannot be empty.</source>
        <translation>Un apodo no puede estar vacío.</translation>
    </message>
    <message>
        <source>Another guest is called “%1”.</source>
        <translation>Otro invitado se llama «%1».</translation>
    </message>
    <message>
        <source>That board is in the pack already.</source>
        <translation>Ese tablero ya está en el paquete.</translation>
    </message>
    <message>
        <source>The club has moved from port %1 to %2. Those who were here before will join as new guests. Merge each with their old nickname to give them their place back.</source>
        <translation>El club ha pasado del puerto %1 al %2. Quienes ya estuvieron entrarán como invitados nuevos. Fusiona a cada uno con su apodo anterior para devolverle su puesto.</translation>
    </message>
    <message>
        <source>The race has no such runner.</source>
        <translation>Ese corredor no está en la carrera.</translation>
    </message>
    <message>
        <source>Choose two different guests.</source>
        <translation>Elige dos invitados distintos.</translation>
    </message>
    <message>
        <source>A guest who was removed cannot be merged.</source>
        <translation>No se puede fusionar a un invitado expulsado.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are both here. Only a guest who is away can be merged with another.</source>
        <translation>«%1» y «%2» están presentes. Solo se puede fusionar con otro a un invitado ausente.</translation>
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
        <translation>Creando un nivel</translation>
    </message>
    <message>
        <source>In the race</source>
        <translation>En la carrera</translation>
    </message>
    <message>
        <source>Choosing a level</source>
        <translation>Eligiendo un nivel</translation>
    </message>
</context>
<context>
    <name>Clubs</name>
    <message>
        <source>This club is no longer in the library.</source>
        <translation>Este club ya no está en la biblioteca.</translation>
    </message>
    <message>
        <source>The library cannot read this club’s pack. %1</source>
        <translation>La biblioteca no puede leer el paquete de este club. %1</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>--%1 must be %2, not “%3”.</source>
        <translation>--%1 debe ser %2, no «%3».</translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>Escribe un objeto JSON por línea.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Usage: %1 %2 [options]</source>
        <translation>Uso: %1 %2 [opciones]</translation>
    </message>
    <message>
        <source>Wrong number of arguments.</source>
        <translation>Número de argumentos incorrecto.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>entrada estándar</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>aviso: %1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>error: %1</translation>
    </message>
    <message>
        <source>This is a replay without its level.</source>
        <translation>Es una repetición sin su nivel.</translation>
    </message>
    <message>
        <source>There are %1 levels. Pick one with --index, or keep all with --to pack.</source>
        <translation>Hay %1 niveles. Elige uno con --index o consérvalos todos con --to pack.</translation>
    </message>
    <message>
        <source>Take the Nth of several levels, from 1.</source>
        <translation>Toma el nivel N de entre varios, contando desde 1.</translation>
    </message>
    <message>
        <source>Write a level in another format.</source>
        <translation>Escribe un nivel en otro formato.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de %1</translation>
    </message>
    <message>
        <source>The name “%1” does not tell the format. Add --to with one of %2.</source>
        <translation>El nombre «%1» no indica el formato. Añade --to con uno de %2.</translation>
    </message>
    <message>
        <source>One of %1. By default, from the extension of OUT.</source>
        <translation>Uno de %1. Por defecto, según la extensión de OUT.</translation>
    </message>
    <message>
        <source>The side of a tile in a picture.</source>
        <translation>El lado de una pieza en la imagen.</translation>
    </message>
    <message>
        <source>--tile-size has an effect only on png.</source>
        <translation>--tile-size solo tiene efecto en png.</translation>
    </message>
    <message>
        <source>The picture of the tileset is written only beside a file.</source>
        <translation>La imagen del conjunto de piezas solo se escribe junto a un archivo.</translation>
    </message>
    <message>
        <source>a date as YYYY-MM-DD</source>
        <translation>una fecha como AAAA-MM-DD</translation>
    </message>
    <message>
        <source>“%1” is not a kind of level. Use one of %2.</source>
        <translation>«%1» no es un tipo de nivel. Usa uno de %2.</translation>
    </message>
    <message>
        <source>easy, medium, hard or custom</source>
        <translation>easy, medium, hard o custom</translation>
    </message>
    <message>
        <source>Print a new level: %1.</source>
        <translation>Escribe un nivel nuevo: %1.</translation>
    </message>
    <message>
        <source>The same seed gives the same level. Random by default.</source>
        <translation>La misma semilla da el mismo nivel. Por defecto, al azar.</translation>
    </message>
    <message>
        <source>easy, medium, hard or custom. By default that of the size, or medium.</source>
        <translation>easy, medium, hard o custom. Por defecto, la del tamaño, o medium.</translation>
    </message>
    <message>
        <source>The side of the board. By default that of the difficulty.</source>
        <translation>El lado del tablero. Por defecto, el de la dificultad.</translation>
    </message>
    <message>
        <source>The library as it was is kept in %1</source>
        <translation>La biblioteca anterior se conserva en %1</translation>
    </message>
    <message>
        <source>List the built-in and daily levels too.</source>
        <translation>Lista también los niveles incluidos y los diarios.</translation>
    </message>
    <message>
        <source>List your levels.</source>
        <translation>Lista tus niveles.</translation>
    </message>
    <message>
        <source>Add levels, each under a new id.</source>
        <translation>Añade niveles, cada uno con un id nuevo.</translation>
    </message>
    <message>
        <source>Write one level to a file.</source>
        <translation>Escribe un nivel en un archivo.</translation>
    </message>
    <message>
        <source>Copy the whole library to one file.</source>
        <translation>Copia toda la biblioteca a un archivo.</translation>
    </message>
    <message>
        <source>Put a backup in the library&apos;s place.</source>
        <translation>Sustituye la biblioteca por una copia de seguridad.</translation>
    </message>
    <message>
        <source>Usage: %1 COMMAND [options]</source>
        <translation>Uso: %1 ORDEN [opciones]</translation>
    </message>
    <message>
        <source>COMMAND --help lists a command&apos;s options. “-” is standard input or output.</source>
        <translation>ORDEN --help lista las opciones de una orden. «-» es la entrada o la salida estándar.</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 validate found a problem, 2 an error.</source>
        <translation>Estado de salida: 0 hecho, 1 validate encontró un problema, 2 un error.</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Indica una orden.</translation>
    </message>
    <message>
        <source>“%1” is not a command.</source>
        <translation>«%1» no es una orden.</translation>
    </message>
    <message>
        <source>Won at tick %1 with score %2 (%3)</source>
        <translation>Victoria en el tic %1 con puntuación %2 (%3)</translation>
    </message>
    <message>
        <source>Died at tick %1 (%2)</source>
        <translation>Muerte en el tic %1 (%2)</translation>
    </message>
    <message>
        <source>Still playing at tick %1 (%2)</source>
        <translation>Sigue en juego en el tic %1 (%2)</translation>
    </message>
    <message>
        <source>This is not a replay.</source>
        <translation>Esto no es una repetición.</translation>
    </message>
    <message>
        <source>The replay was made on another board than the one given.</source>
        <translation>La repetición se hizo en un tablero distinto del indicado.</translation>
    </message>
    <message>
        <source>Play a replay by the rules and give its result.</source>
        <translation>Juega una repetición según las reglas y da su resultado.</translation>
    </message>
    <message numerus="yes">
        <source>Closed %n connection(s): %1.</source>
        <translation>
            <numerusform>Se cerró %n conexión: %1.</numerusform>
            <numerusform>Se cerraron %n conexiones: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Serving races at %1ROOM (any name makes a room). Ctrl+C stops.</source>
        <translation>Carreras disponibles en %1SALA (cualquier nombre crea una sala). Ctrl+C para parar.</translation>
    </message>
    <message>
        <source>Run a server for maze races.</source>
        <translation>Ejecuta un servidor de carreras de laberinto.</translation>
    </message>
    <message>
        <source>127.0.0.1:%1 by default. Port 0 takes a free one.</source>
        <translation>Por defecto, 127.0.0.1:%1. El puerto 0 toma uno libre.</translation>
    </message>
    <message>
        <source>The most rooms at once; %1 by default.</source>
        <translation>Máximo de salas a la vez; por defecto, %1.</translation>
    </message>
    <message>
        <source>The most connections from another computer; %1 by default.</source>
        <translation>Máximo de conexiones desde otro equipo; por defecto, %1.</translation>
    </message>
    <message>
        <source>%1: unwinnable. %2</source>
        <translation>%1: no se puede ganar. %2</translation>
    </message>
    <message>
        <source>%1: unknown. The search ended without an answer; try more --seconds.</source>
        <translation>%1: no se sabe. La búsqueda terminó sin respuesta; prueba con más --seconds.</translation>
    </message>
    <message>
        <source>%1: winnable, best possible score %2 (%3)</source>
        <translation>%1: se puede ganar, mejor puntuación posible %2 (%3)</translation>
    </message>
    <message>
        <source>%1: winnable, best score found %2 (%3)</source>
        <translation>%1: se puede ganar, mejor puntuación encontrada %2 (%3)</translation>
    </message>
    <message>
        <source>above 0 and at most %1</source>
        <translation>mayor que 0 y como máximo %1</translation>
    </message>
    <message>
        <source>Say whether each level can be won, with the best run found.</source>
        <translation>Dice si cada nivel se puede ganar, con la mejor partida encontrada.</translation>
    </message>
    <message>
        <source>Search each level for at most N seconds; 10 by default.</source>
        <translation>Busca en cada nivel N segundos como máximo; por defecto, 10.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>fila %1, columna %2</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
    <message>
        <source>%1: valid</source>
        <translation>%1: válido</translation>
    </message>
    <message>
        <source>%1: not valid</source>
        <translation>%1: no válido</translation>
    </message>
    <message>
        <source>List the problems of each level.</source>
        <translation>Lista los problemas de cada nivel.</translation>
    </message>
    <message>
        <source>an IP address and a port, such as 0.0.0.0:47815</source>
        <translation>una dirección IP y un puerto, como 0.0.0.0:47815</translation>
    </message>
    <message>
        <source>Standard output cannot be written: %1</source>
        <translation>No se puede escribir en la salida estándar: %1</translation>
    </message>
    <message>
        <source>“%1” takes only --size and --seed.</source>
        <translation>«%1» solo admite --size y --seed.</translation>
    </message>
    <message>
        <source>A daily level follows from the date alone, so it takes only --date.</source>
        <translation>Un nivel diario depende solo de la fecha, así que solo admite --date.</translation>
    </message>
    <message>
        <source>Only a daily level takes --date.</source>
        <translation>Solo un nivel diario admite --date.</translation>
    </message>
    <message>
        <source>The day of a daily level. Today in UTC by default.</source>
        <translation>El día de un nivel diario. Por defecto, hoy en UTC.</translation>
    </message>
    <message>
        <source>--tile: “%1” is not a tile. The nearest name is “%2”.</source>
        <translation>--tile: «%1» no es una pieza. El nombre más parecido es «%2».</translation>
    </message>
    <message>
        <source>Say what each character stands for with %1, where TILE is one of %2.</source>
        <translation>Indica qué representa cada carácter con %1, donde TILE es uno de estos: %2.</translation>
    </message>
    <message>
        <source>What a character of a plan or a spreadsheet stands for, as in &apos;&amp;=wall&apos;. May be repeated.</source>
        <translation>Qué representa un carácter de un plano o una hoja de cálculo, como en &apos;&amp;=wall&apos;. Se puede repetir.</translation>
    </message>
    <message>
        <source>--tile must be one character, “=” and a tile&apos;s name, as in &apos;&amp;=wall&apos;, not “%1”.</source>
        <translation>--tile debe ser un carácter, «=» y el nombre de una pieza, como en &apos;&amp;=wall&apos;, no «%1».</translation>
    </message>
    <message>
        <source>--tile gives “%1” two meanings: %2 and %3.</source>
        <translation>--tile da a «%1» dos significados: %2 y %3.</translation>
    </message>
    <message>
        <source>The other levels can be taken out with convert --index.</source>
        <translation>Los demás niveles se pueden extraer con convert --index.</translation>
    </message>
    <message>
        <source>The solutions beside the levels were left out.</source>
        <translation>Se omitieron las soluciones que acompañan a los niveles.</translation>
    </message>
    <message>
        <source>What the level must need, with commas between: %1. By default the seed chooses.</source>
        <translation>Lo que debe necesitar el nivel, separado por comas: %1. Por defecto elige la semilla.</translation>
    </message>
    <message>
        <source>Only “%1” takes --mechanics.</source>
        <translation>Solo «%1» admite --mechanics.</translation>
    </message>
    <message>
        <source>%1 That level was left out.</source>
        <translation>%1 Ese nivel se omitió.</translation>
    </message>
    <message>
        <source>None of its solutions is for this level.</source>
        <translation>Ninguna de sus soluciones es para este nivel.</translation>
    </message>
    <message>
        <source>There are several levels. Pick one with --index.</source>
        <translation>Hay varios niveles. Elige uno con --index.</translation>
    </message>
    <message>
        <source>Also give each run as %1.</source>
        <translation>Da también cada partida como %1.</translation>
    </message>
    <message>
        <source>%1: winnable in %2, and no fewer</source>
        <translation>%1: se puede ganar en %2, y no en menos</translation>
    </message>
    <message>
        <source>%1: winnable in %2, not proved the fewest</source>
        <translation>%1: se puede ganar en %2, sin prueba de que sea el mínimo</translation>
    </message>
    <message>
        <source>To repair it:</source>
        <translation>Para repararlo:</translation>
    </message>
    <message>
        <source>To close the shortcut:</source>
        <translation>Para cerrar el atajo:</translation>
    </message>
    <message numerus="yes">
        <source>No part is played by %n piece(s)</source>
        <translation>
            <numerusform>%n pieza no influye</numerusform>
            <numerusform>%n piezas no influyen</numerusform>
        </translation>
    </message>
    <message>
        <source>To make it harder:</source>
        <translation>Para hacerlo más difícil:</translation>
    </message>
    <message>
        <source>To make it easier:</source>
        <translation>Para hacerlo más fácil:</translation>
    </message>
    <message numerus="yes">
        <source>From %n place(s) it can no longer be won</source>
        <translation>
            <numerusform>Desde %n lugar ya no se puede ganar</numerusform>
            <numerusform>Desde %n lugares ya no se puede ganar</numerusform>
        </translation>
    </message>
    <message>
        <source>The search was cut short, so there may be more to say.</source>
        <translation>La búsqueda se interrumpió, así que puede faltar algo.</translation>
    </message>
    <message>
        <source>Say how to repair each level, or how to make it better.</source>
        <translation>Dice cómo reparar o mejorar cada nivel.</translation>
    </message>
    <message>
        <source>The pack’s author, texts and theme were left out.</source>
        <translation>Se omitieron el autor, los textos y el tema del paquete.</translation>
    </message>
    <message>
        <source>Won at tick %1</source>
        <translation>Ganado en el tic %1</translation>
    </message>
    <message>
        <source>Still playing at tick %1</source>
        <translation>Sigue en juego en el tic %1</translation>
    </message>
    <message>
        <source>--server and --key go together.</source>
        <translation>--server y --key van juntos.</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be made.</source>
        <translation>No se puede crear la carpeta «%1».</translation>
    </message>
    <message>
        <source>“%1” is another page, which would be lost. Choose another folder, or move that page.</source>
        <translation>«%1» es otra página, que se perdería. Elige otra carpeta o mueve esa página.</translation>
    </message>
    <message>
        <source>Write a player for any web host, which plays levels from links.</source>
        <translation>Escribe un reproductor para cualquier alojamiento web, que abre niveles desde enlaces.</translation>
    </message>
    <message>
        <source>A community server whose public levels it also offers.</source>
        <translation>Un servidor de la comunidad cuyos niveles públicos también ofrece.</translation>
    </message>
    <message>
        <source>That server&apos;s publishable key.</source>
        <translation>La clave publicable de ese servidor.</translation>
    </message>
    <message>
        <source>The club “%1” goes on where it stopped; --new begins another.</source>
        <translation>El club «%1» sigue donde se quedó; --new empieza otro.</translation>
    </message>
    <message>
        <source>The club “%1” is open.</source>
        <translation>El club «%1» está abierto.</translation>
    </message>
    <message>
        <source>Anyone on the network who has the code %1 can join.</source>
        <translation>Puede unirse cualquiera de la red que tenga el código %1.</translation>
    </message>
    <message>
        <source>Only this computer can join. For the network, add --listen 0.0.0.0:%1.</source>
        <translation>Solo puede unirse este ordenador. Para la red, añade --listen 0.0.0.0:%1.</translation>
    </message>
    <message>
        <source>Type “help” for the host’s commands. Ctrl+C stops.</source>
        <translation>Escribe «help» para ver las órdenes del anfitrión. Ctrl+C termina.</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Hecho.</translation>
    </message>
    <message>
        <source>Host a club, which guests join in their browsers.</source>
        <translation>Abre un club al que los invitados se unen desde el navegador.</translation>
    </message>
    <message>
        <source>Begin a new club, rather than resume the last one of this pack.</source>
        <translation>Empieza un club nuevo en vez de reanudar el último de este paquete.</translation>
    </message>
    <message>
        <source>Add a level that was handed in to the pack.</source>
        <translation>Añade al paquete un nivel entregado.</translation>
    </message>
    <message>
        <source>Keep it out of the pack.</source>
        <translation>Lo deja fuera del paquete.</translation>
    </message>
    <message>
        <source>Stop the round’s clock.</source>
        <translation>Para el reloj de la ronda.</translation>
    </message>
    <message>
        <source>Take the round off the guests’ screens.</source>
        <translation>Quita la ronda de las pantallas de los invitados.</translation>
    </message>
    <message>
        <source>Start a timed round on the level with that number.</source>
        <translation>Empieza una ronda cronometrada en el nivel con ese número.</translation>
    </message>
    <message>
        <source>Invite the guests to a maze race.</source>
        <translation>Invita a todos a una carrera en el laberinto.</translation>
    </message>
    <message>
        <source>Start it.</source>
        <translation>La empieza.</translation>
    </message>
    <message>
        <source>Send the racers back to the lobby.</source>
        <translation>Devuelve a los corredores a la sala de espera.</translation>
    </message>
    <message>
        <source>End the race.</source>
        <translation>Termina la carrera.</translation>
    </message>
    <message>
        <source>Let nobody new join.</source>
        <translation>No deja unirse a nadie nuevo.</translation>
    </message>
    <message>
        <source>Let new guests join again.</source>
        <translation>Vuelve a dejar que se unan invitados nuevos.</translation>
    </message>
    <message>
        <source>Rename the guest with that number.</source>
        <translation>Cambia el nombre del invitado con ese número.</translation>
    </message>
    <message>
        <source>Send a guest away, and take them off the boards.</source>
        <translation>Expulsa a un invitado y lo quita de las clasificaciones.</translation>
    </message>
    <message>
        <source>Erase a guest’s nickname, runs and levels for good.</source>
        <translation>Borra para siempre el apodo, las partidas y los niveles de un invitado.</translation>
    </message>
    <message>
        <source>Save the results.</source>
        <translation>Guarda los resultados.</translation>
    </message>
    <message>
        <source>Show the levels, the guests and what was handed in.</source>
        <translation>Muestra los niveles, los invitados y lo entregado.</translation>
    </message>
    <message>
        <source>Stop hosting. The same pack resumes the club.</source>
        <translation>Termina el club. El mismo paquete lo reanuda.</translation>
    </message>
    <message>
        <source>“%1” is not a command. Type “help”.</source>
        <translation>«%1» no es una orden. Escribe «help».</translation>
    </message>
    <message>
        <source>Type it like this: %1</source>
        <translation>Escríbelo así: %1</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>expulsado</translation>
    </message>
    <message>
        <source>away</source>
        <translation>ausente</translation>
    </message>
    <message>
        <source>here</source>
        <translation>aquí</translation>
    </message>
    <message>
        <source>stuck on “%1”</source>
        <translation>atascado en «%1»</translation>
    </message>
    <message>
        <source>playing “%1”</source>
        <translation>jugando a «%1»</translation>
    </message>
    <message>
        <source>%1 has handed in “%2”. Type “accept %3” or “decline %3”.</source>
        <translation>%1 ha entregado «%2». Escribe «accept %3» o «decline %3».</translation>
    </message>
    <message>
        <source>The room is locked.</source>
        <translation>La sala está bloqueada.</translation>
    </message>
    <message>
        <source>Levels:</source>
        <translation>Niveles:</translation>
    </message>
    <message>
        <source>won %1 of %2</source>
        <translation>%1 de %2 ganadas</translation>
    </message>
    <message>
        <source>Nobody has joined yet.</source>
        <translation>Aún no se ha unido nadie.</translation>
    </message>
    <message>
        <source>Guests:</source>
        <translation>Invitados:</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Round, %1 s left: %2</source>
        <translation>Ronda, quedan %1 s: %2</translation>
    </message>
    <message numerus="yes">
        <source>Race with %n player(s): %1</source>
        <translation>
            <numerusform>Carrera con %n jugador: %1</numerusform>
            <numerusform>Carrera con %n jugadores: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has joined as guest %2.</source>
        <translation>%1 se ha unido como invitado %2.</translation>
    </message>
    <message>
        <source>Full rooms need %1 open files, which is more than “ulimit -n” allows.</source>
        <translation>Las salas llenas necesitan %1 archivos abiertos, más de lo que permite «ulimit -n».</translation>
    </message>
    <message>
        <source>--origin must be an address such as https://example.org, not “%1”.</source>
        <translation>--origin debe ser una dirección como https://example.org, no «%1».</translation>
    </message>
    <message>
        <source>To race in a browser, open %1</source>
        <translation>Para correr en un navegador, abre %1</translation>
    </message>
    <message>
        <source>Let browsers join only from this site and from the server&apos;s own page. It may be repeated.</source>
        <translation>Solo deja entrar a navegadores desde este sitio y desde la página del propio servidor. Se puede repetir.</translation>
    </message>
    <message>
        <source>Send the runner with that number out of the race.</source>
        <translation>Saca de la carrera al corredor con ese número.</translation>
    </message>
    <message>
        <source>Give a guest who has joined twice their place back.</source>
        <translation>Devuelve su puesto a un invitado que ha entrado dos veces.</translation>
    </message>
    <message>
        <source>If that is %1 again, type “merge %2 %3”.</source>
        <translation>Si es %1 otra vez, escribe «merge %2 %3».</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>This game has no daily level.</source>
        <translation>Este juego no tiene nivel del día.</translation>
    </message>
    <message>
        <source>The daily level needs a valid date.</source>
        <translation>El nivel del día necesita una fecha válida.</translation>
    </message>
    <message>
        <source>Making the daily level was cancelled.</source>
        <translation>Se canceló la creación del nivel del día.</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>Cannot write “%1”: %2</source>
        <translation>No se puede escribir «%1»: %2</translation>
    </message>
    <message>
        <source>“%1” is not a backup of a LevelCrafter library.</source>
        <translation>«%1» no es una copia de seguridad de una biblioteca de LevelCrafter.</translation>
    </message>
    <message>
        <source>Cannot move “%1”: %2</source>
        <translation>No se puede mover «%1»: %2</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2. The old library is now “%3”.</source>
        <translation>No se puede escribir «%1»: %2. La biblioteca anterior es ahora «%3».</translation>
    </message>
    <message>
        <source>The library cannot read this level. %1</source>
        <translation>La biblioteca no puede leer este nivel. %1</translation>
    </message>
    <message>
        <source>The library cannot read this replay. %1</source>
        <translation>La biblioteca no puede leer esta repetición. %1</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>El nombre no puede estar vacío.</translation>
    </message>
    <message numerus="yes">
        <source>This name can have at most %n character(s).</source>
        <translation>
            <numerusform>Este nombre puede tener como máximo %n carácter.</numerusform>
            <numerusform>Este nombre puede tener como máximo %n caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>The library needs Qt’s SQLite driver, which is not installed.</source>
        <translation>La biblioteca necesita el controlador SQLite de Qt, que no está instalado.</translation>
    </message>
    <message>
        <source>The library “%1” is damaged, and has been left as it is.</source>
        <translation>La biblioteca «%1» está dañada y se ha dejado como está.</translation>
    </message>
    <message>
        <source>The library “%1” was moved or replaced. Start LevelCrafter again.</source>
        <translation>La biblioteca «%1» se movió o se sustituyó. Reinicia LevelCrafter.</translation>
    </message>
    <message>
        <source>The library “%1” is read-only, so nothing can be saved in it.</source>
        <translation>La biblioteca «%1» es de solo lectura, así que no se puede guardar nada en ella.</translation>
    </message>
    <message>
        <source>The disk is full. The library “%1” is as it was.</source>
        <translation>El disco está lleno. La biblioteca «%1» sigue como estaba.</translation>
    </message>
    <message>
        <source>The disk may be full or failing: the library “%1” could not be read or written.</source>
        <translation>Puede que el disco esté lleno o falle: no se pudo leer o escribir la biblioteca «%1».</translation>
    </message>
    <message>
        <source>The library “%1” cannot be opened. Check that you may write to its folder.</source>
        <translation>No se puede abrir la biblioteca «%1». Comprueba que puedes escribir en su carpeta.</translation>
    </message>
    <message>
        <source>The library “%1” reported an error: %2</source>
        <translation>La biblioteca «%1» dio un error: %2</translation>
    </message>
    <message>
        <source>The library is not open.</source>
        <translation>La biblioteca no está abierta.</translation>
    </message>
    <message>
        <source>“%1” is not a LevelCrafter library, and has been left as it is.</source>
        <translation>«%1» no es una biblioteca de LevelCrafter y se ha dejado como está.</translation>
    </message>
    <message>
        <source>The library “%1” is from a newer version of LevelCrafter, and has been left as it is. Update LevelCrafter to use it.</source>
        <translation>La biblioteca «%1» es de una versión más reciente de LevelCrafter y se ha dejado como está. Actualiza LevelCrafter para usarla.</translation>
    </message>
    <message>
        <source>The library “%1” is locked by another program. Close that program.</source>
        <translation>Otro programa tiene bloqueada la biblioteca «%1». Cierra ese programa.</translation>
    </message>
</context>
<context>
    <name>Difficulty</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Libre</translation>
    </message>
</context>
<context>
    <name>Dungeon</name>
    <message>
        <source>There is no start. Place one.</source>
        <translation>No hay inicio. Coloca uno.</translation>
    </message>
    <message>
        <source>There are %1 starts. Keep one.</source>
        <translation>Hay %1 inicios. Deja uno.</translation>
    </message>
    <message>
        <source>There is no boss. Place the dragon.</source>
        <translation>No hay jefe. Coloca el dragón.</translation>
    </message>
    <message>
        <source>There are %1 bosses. Keep one.</source>
        <translation>Hay %1 jefes. Deja uno.</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>Mazmorra</translation>
    </message>
    <message>
        <source>“seed” must be a whole number from 0 to %1.</source>
        <translation>«seed» debe ser un número entero de 0 a %1.</translation>
    </message>
    <message>
        <source>Dice seed</source>
        <translation>Semilla de dados</translation>
    </message>
    <message>
        <source>Decides every roll. Everyone who plays this dungeon gets the same dice.</source>
        <translation>Decide cada tirada. Todo el que juegue esta mazmorra tiene los mismos dados.</translation>
    </message>
    <message>
        <source>Random dungeon</source>
        <translation>Mazmorra al azar</translation>
    </message>
    <message>
        <source>Branching rooms, monsters, items and a boss, proved winnable.</source>
        <translation>Salas ramificadas, monstruos, objetos y un jefe, con victoria demostrada.</translation>
    </message>
    <message>
        <source>The dungeon has no generator “%1”.</source>
        <translation>La mazmorra no tiene el generador «%1».</translation>
    </message>
    <message>
        <source>%1, %2, level %3, %4 health</source>
        <translation>%1, %2, nivel %3, %4 de salud</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turno</numerusform>
            <numerusform>%n turnos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kill(s)</source>
        <translation>
            <numerusform>%n baja</numerusform>
            <numerusform>%n bajas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1×%2 is too small for a dungeon. Each side must be from %3 to %4.</source>
        <translation>%1×%2 es demasiado pequeño para una mazmorra. Cada lado debe medir de %3 a %4.</translation>
    </message>
    <message>
        <source>%1×%2 is too large for a dungeon. Each side must be from %3 to %4.</source>
        <translation>%1×%2 es demasiado grande para una mazmorra. Cada lado debe medir de %3 a %4.</translation>
    </message>
    <message>
        <source>Generating was cancelled.</source>
        <translation>Se canceló la generación.</translation>
    </message>
    <message>
        <source>This seed gave no dungeon at this size. Try another seed, or a squarer board.</source>
        <translation>Esta semilla no dio ninguna mazmorra de este tamaño. Prueba otra semilla o un tablero más cuadrado.</translation>
    </message>
    <message>
        <source>A monster of level %1: %2 health, hits for %3–%4, gives %5 experience.</source>
        <translation>Un monstruo de nivel %1: %2 de salud, %3–%4 de daño, da %5 de experiencia.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Open ground.</source>
        <translation>Terreno libre.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Stops the hero.</source>
        <translation>Detiene al héroe.</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Puerta</translation>
    </message>
    <message>
        <source>Marks a way between rooms. The hero walks through.</source>
        <translation>Marca un paso entre salas. El héroe la atraviesa.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Where the hero begins. Placing it moves the old one.</source>
        <translation>Donde empieza el héroe. Al colocarlo se mueve el anterior.</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Limo</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Esqueleto</translation>
    </message>
    <message>
        <source>Ogre</source>
        <translation>Ogro</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragón</translation>
    </message>
    <message>
        <source>The boss: %1 health, hits for %2–%3. Beating it wins. Placing it moves the old one.</source>
        <translation>El jefe: %1 de salud, %2–%3 de daño. Vencerlo da la victoria. Al colocarlo se mueve el anterior.</translation>
    </message>
    <message>
        <source>Potion</source>
        <translation>Poción</translation>
    </message>
    <message>
        <source>Heals up to %1. A hero who is not hurt leaves it lying.</source>
        <translation>Cura hasta %1. Un héroe ileso la deja en el suelo.</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arma</translation>
    </message>
    <message>
        <source>Always better than the one in hand.</source>
        <translation>Siempre mejor que la que llevas.</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Armadura</translation>
    </message>
    <message>
        <source>Each piece takes 1 off every blow, down to 1.</source>
        <translation>Cada pieza resta 1 a cada golpe, hasta dejarlo en 1.</translation>
    </message>
    <message>
        <source>Rusty knife</source>
        <translation>Cuchillo oxidado</translation>
    </message>
    <message>
        <source>Short sword</source>
        <translation>Espada corta</translation>
    </message>
    <message>
        <source>Spiked mace</source>
        <translation>Maza de púas</translation>
    </message>
    <message>
        <source>War axe</source>
        <translation>Hacha de guerra</translation>
    </message>
    <message>
        <source>Frost blade</source>
        <translation>Hoja de escarcha</translation>
    </message>
    <message>
        <source>Sunbrand</source>
        <translation>Filo solar</translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <comment>a weapon, and how far it is improved</comment>
        <translation>%1 +%2</translation>
    </message>
    <message>
        <source>Input %1 is at turn %2, but a dungeon takes one input a turn, from 1.</source>
        <translation>La entrada %1 está en el turno %2, pero una mazmorra admite una entrada por turno, desde el 1.</translation>
    </message>
    <message>
        <source>Input %1 must be U, D, L or R, with no cell.</source>
        <translation>La entrada %1 debe ser U, D, L o R, sin casilla.</translation>
    </message>
    <message>
        <source>A careful bot wins %1 of %2 runs, each with different dice.</source>
        <translation>Un bot prudente gana %1 de %2 partidas, cada una con otros dados.</translation>
    </message>
    <message numerus="yes">
        <source>Its runs last about %n turn(s).</source>
        <translation>
            <numerusform>Sus partidas duran alrededor de %n turno.</numerusform>
            <numerusform>Sus partidas duran alrededor de %n turnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Heading straight for the boss wins %1 of %2.</source>
        <translation>Ir directo al jefe gana %1 de %2.</translation>
    </message>
    <message>
        <source>Walls cut the boss off from the start.</source>
        <translation>Los muros separan al jefe del inicio.</translation>
    </message>
    <message>
        <source>Every order of fights and potions ends in death. Add weapons, armour or potions, or try another seed.</source>
        <translation>Cualquier orden de combates y pociones acaba en muerte. Añade armas, armadura o pociones, o prueba otra semilla.</translation>
    </message>
    <message>
        <source>Heading straight for the boss wins.</source>
        <translation>Ir directo al jefe gana.</translation>
    </message>
    <message>
        <source>Par takes more than %L1 turns, which is too long to publish.</source>
        <translation>El par requiere más de %L1 turnos, demasiados para publicarlo.</translation>
    </message>
    <message>
        <source>Find and beat the dragon</source>
        <translation>Encuentra y vence al dragón</translation>
    </message>
    <message>
        <source>Move with the arrows or %1 %2 %3 %4, or click where to go. %5 explores until something turns up.</source>
        <translation>Muévete con las flechas o %1 %2 %3 %4, o haz clic adonde quieras ir. %5 explora hasta que aparece algo.</translation>
    </message>
    <message>
        <source>Pick your fights</source>
        <translation>Elige tus combates</translation>
    </message>
    <message>
        <source>Walk into an enemy to strike; it strikes back if it lives. Point at one, or press %1, to see the odds.</source>
        <translation>Avanza contra un enemigo para golpearlo; si vive, responde. Señala uno, o pulsa %1, para ver tus opciones.</translation>
    </message>
    <message>
        <source>Arm yourself first</source>
        <translation>Ármate primero</translation>
    </message>
    <message>
        <source>Weapons and armour make every later fight cheaper. Enemies wait for you, and never heal.</source>
        <translation>Las armas y la armadura abaratan cada combate posterior. Los enemigos te esperan y nunca se curan.</translation>
    </message>
    <message>
        <source>Time your levels</source>
        <translation>Sube de nivel a tiempo</translation>
    </message>
    <message>
        <source>A new level restores all your health. Wound a big enemy, then beat a small one to rise.</source>
        <translation>Un nivel nuevo te devuelve toda la salud. Hiere a un enemigo grande y luego vence a uno pequeño para subir.</translation>
    </message>
    <message>
        <source>Save the potions</source>
        <translation>Reserva las pociones</translation>
    </message>
    <message>
        <source>One heals up to %1 when you step on it hurt. There are few, and the map remembers them.</source>
        <translation>Cada una cura hasta %1 si la pisas con heridas. Hay pocas, y el mapa las recuerda.</translation>
    </message>
    <message>
        <source>Go for gold</source>
        <translation>Ve a por el oro</translation>
    </message>
    <message>
        <source>Win in few turns with health to spare. Every generated dungeon is proved winnable.</source>
        <translation>Gana en pocos turnos y con salud de sobra. Está demostrado que toda mazmorra generada se puede ganar.</translation>
    </message>
    <message>
        <source>Daily dungeon</source>
        <translation>Mazmorra del día</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Start and goals</source>
        <translation>Inicio y metas</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monstruos</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Artículos</translation>
    </message>
    <message>
        <source>Health %1/%2 · Armour %3</source>
        <translation>Salud %1/%2 · Armadura %3</translation>
    </message>
    <message>
        <source>Health %1/%2</source>
        <translation>Salud %1/%2</translation>
    </message>
    <message>
        <source>The highest level</source>
        <translation>El nivel máximo</translation>
    </message>
    <message>
        <source>%1 experience to level %2</source>
        <translation>%1 de exp. para el nivel %2</translation>
    </message>
    <message>
        <source>Level %1!</source>
        <translation>¡Nivel %1!</translation>
    </message>
    <message>
        <source>%1, the boss</source>
        <translation>%1, el jefe</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, nivel %2</translation>
    </message>
    <message>
        <source>Health %1/%2. Hits you for %3.</source>
        <translation>Salud %1/%2. Te quita %3.</translation>
    </message>
    <message>
        <source>You hit for %1. Strikes needed: %2.</source>
        <translation>Tú quitas %1. Golpes necesarios: %2.</translation>
    </message>
    <message>
        <source>%1% to win, for about %2 health.</source>
        <translation>%1&#xa0;% de ganar, por cerca de %2 de salud.</translation>
    </message>
    <message>
        <source>Beating it gives a level and full health.</source>
        <translation>Vencerlo da un nivel y toda la salud.</translation>
    </message>
    <message>
        <source>Gives %1 experience.</source>
        <translation>Da %1 de experiencia.</translation>
    </message>
    <message>
        <source>%1: %2 health, hits for %3. %4</source>
        <translation>%1: %2 de salud, quita %3. %4</translation>
    </message>
    <message>
        <source>Its next blow could kill you!</source>
        <translation>¡Su próximo golpe podría matarte!</translation>
    </message>
    <message>
        <source>Hits for %1, not %2.</source>
        <translation>Quita %1 en vez de %2.</translation>
    </message>
    <message>
        <source>Would heal you by %1 of its %2.</source>
        <translation>Te curaría %1 de sus %2.</translation>
    </message>
    <message>
        <source>Heals %1. It stays here until you are hurt.</source>
        <translation>Cura %1. Se queda aquí hasta que te hieran.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an item, and what it does</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The dragon falls. The dungeon is yours!</source>
        <translation>El dragón cae. ¡La mazmorra es tuya!</translation>
    </message>
    <message>
        <source>%1 beaten: +%2 experience.</source>
        <translation>%1 vencido: +%2 de experiencia.</translation>
    </message>
    <message>
        <source>You hit for %1. %2 hits back for %3.</source>
        <translation>Quitas %1. %2 responde y te quita %3.</translation>
    </message>
    <message>
        <source>Level %1! Your health is restored.</source>
        <translation>¡Nivel %1! Recuperas toda la salud.</translation>
    </message>
    <message>
        <source>The potion heals you by %1.</source>
        <translation>La poción te cura %1.</translation>
    </message>
    <message>
        <source>%1: you now hit for %2.</source>
        <translation>%1: ahora quitas %2.</translation>
    </message>
    <message>
        <source>Armour: every blow now hurts %1 less.</source>
        <translation>Armadura: cada golpe te quita ahora %1 menos.</translation>
    </message>
    <message>
        <source>You have found the dragon’s lair.</source>
        <translation>Has encontrado la guarida del dragón.</translation>
    </message>
    <message>
        <source>A slime swallowed you with a hit of %1.</source>
        <translation>Un limo te engulló con un golpe de %1.</translation>
    </message>
    <message>
        <source>A skeleton cut you down with a hit of %1.</source>
        <translation>Un esqueleto te abatió con un golpe de %1.</translation>
    </message>
    <message>
        <source>An ogre crushed you with a hit of %1.</source>
        <translation>Un ogro te aplastó con un golpe de %1.</translation>
    </message>
    <message>
        <source>The dragon burnt you with a hit of %1.</source>
        <translation>El dragón te abrasó con un golpe de %1.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>The dragon beaten</source>
        <translation>Dragón vencido</translation>
    </message>
    <message>
        <source>%1 health to spare</source>
        <translation>%1 de salud de sobra</translation>
    </message>
    <message>
        <source>The least for a win</source>
        <translation>El mínimo por ganar</translation>
    </message>
    <message>
        <source>Put the start here</source>
        <translation>Pon el inicio aquí</translation>
    </message>
    <message>
        <source>Keep only the first start</source>
        <translation>Deja solo el primer inicio</translation>
    </message>
    <message>
        <source>Keep only the first dragon</source>
        <translation>Deja solo el primer dragón</translation>
    </message>
    <message>
        <source>Put the dragon here</source>
        <translation>Pon el dragón aquí</translation>
    </message>
    <message>
        <source>Add a weapon here</source>
        <translation>Añade un arma aquí</translation>
    </message>
    <message>
        <source>Add armour here</source>
        <translation>Añade una armadura aquí</translation>
    </message>
    <message>
        <source>Add a potion here</source>
        <translation>Añade una poción aquí</translation>
    </message>
    <message>
        <source>Add a key here</source>
        <translation>Añade una llave aquí</translation>
    </message>
    <message>
        <source>Unlock this door</source>
        <translation>Quita el cerrojo de esta puerta</translation>
    </message>
    <message>
        <source>Add a switch here</source>
        <translation>Añade un interruptor aquí</translation>
    </message>
    <message>
        <source>Remove this block</source>
        <translation>Quita este bloque</translation>
    </message>
    <message>
        <source>Remove this trap</source>
        <translation>Quita esta trampa</translation>
    </message>
    <message>
        <source>Remove this portal</source>
        <translation>Quita este portal</translation>
    </message>
    <message>
        <source>Remove this switch</source>
        <translation>Quita este interruptor</translation>
    </message>
    <message>
        <source>Put a weaker monster here</source>
        <translation>Pon aquí un monstruo más débil</translation>
    </message>
    <message>
        <source>Remove this monster</source>
        <translation>Quita este monstruo</translation>
    </message>
    <message>
        <source>Add a monster here, for its experience</source>
        <translation>Añade un monstruo aquí, por su experiencia</translation>
    </message>
    <message>
        <source>Open the wall here</source>
        <translation>Abre el muro aquí</translation>
    </message>
    <message>
        <source>Lock this passage, and put its key far off</source>
        <translation>Cierra este pasillo y deja su llave lejos</translation>
    </message>
    <message>
        <source>Put a stronger monster here</source>
        <translation>Pon aquí un monstruo más fuerte</translation>
    </message>
    <message>
        <source>Guard this passage</source>
        <translation>Pon un guardián en este pasillo</translation>
    </message>
    <message>
        <source>Remove this potion</source>
        <translation>Quita esta poción</translation>
    </message>
    <message>
        <source>Hide a trap here</source>
        <translation>Esconde una trampa aquí</translation>
    </message>
    <message>
        <source>Remove this armour</source>
        <translation>Quita esta armadura</translation>
    </message>
    <message>
        <source>Remove this weapon</source>
        <translation>Quita esta arma</translation>
    </message>
    <message>
        <source>Add a wall here</source>
        <translation>Añade un muro aquí</translation>
    </message>
    <message numerus="yes">
        <source>Add %n item(s) near the start</source>
        <translation>
            <numerusform>Añade %n objeto cerca del inicio</numerusform>
            <numerusform>Añade %n objetos cerca del inicio</numerusform>
        </translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>A dungeon of locked doors, where each key lies behind the door before.</source>
        <translation>Una mazmorra de puertas cerradas, en la que cada llave está tras la puerta anterior.</translation>
    </message>
    <message>
        <source>The Undercroft</source>
        <translation>La cripta</translation>
    </message>
    <message>
        <source>There is no red key, so no red door will open.</source>
        <translation>No hay ninguna llave roja, así que ninguna puerta roja se abrirá.</translation>
    </message>
    <message>
        <source>There is no blue key, so no blue door will open.</source>
        <translation>No hay ninguna llave azul, así que ninguna puerta azul se abrirá.</translation>
    </message>
    <message>
        <source>There is no green key, so no green door will open.</source>
        <translation>No hay ninguna llave verde, así que ninguna puerta verde se abrirá.</translation>
    </message>
    <message>
        <source>There is no switch, so no block will move.</source>
        <translation>No hay ningún interruptor, así que ningún bloque se moverá.</translation>
    </message>
    <message>
        <source>The last portal has no partner, so it leads nowhere.</source>
        <translation>El último portal no tiene pareja, así que no lleva a ninguna parte.</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>Llaves y puertas</translation>
    </message>
    <message>
        <source>Mechanisms</source>
        <translation>Mecanismos</translation>
    </message>
    <message>
        <source>Opens one door of its colour, and is used up.</source>
        <translation>Abre una puerta de su color y se gasta.</translation>
    </message>
    <message>
        <source>Needs a key of its colour. Tiles that touch are one door.</source>
        <translation>Necesita una llave de su color. Las piezas que se tocan son una sola puerta.</translation>
    </message>
    <message>
        <source>Red key</source>
        <translation>Llave roja</translation>
    </message>
    <message>
        <source>Blue key</source>
        <translation>Llave azul</translation>
    </message>
    <message>
        <source>Green key</source>
        <translation>Llave verde</translation>
    </message>
    <message>
        <source>Red door</source>
        <translation>Puerta roja</translation>
    </message>
    <message>
        <source>Blue door</source>
        <translation>Puerta azul</translation>
    </message>
    <message>
        <source>Green door</source>
        <translation>Puerta verde</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Interruptor</translation>
    </message>
    <message>
        <source>Changes the blocks over each time that the hero or a stalker steps on it.</source>
        <translation>Cambia los bloques cada vez que lo pisa el héroe o un acechador.</translation>
    </message>
    <message>
        <source>Raised block</source>
        <translation>Bloque subido</translation>
    </message>
    <message>
        <source>Solid at first. A switch lowers it.</source>
        <translation>Sólido al principio. Un interruptor lo baja.</translation>
    </message>
    <message>
        <source>Lowered block</source>
        <translation>Bloque bajado</translation>
    </message>
    <message>
        <source>Open at first. A switch raises it, once nobody stands on it.</source>
        <translation>Abierto al principio. Un interruptor lo sube cuando no hay nadie encima.</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Trampa</translation>
    </message>
    <message>
        <source>Hidden until the hero is next to it. Takes %1 health from whoever steps on it, every time.</source>
        <translation>Oculta hasta que el héroe está a su lado. Quita %1 de salud a quien la pisa, cada vez.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Leads to its partner. In reading order, the first two are a pair, then the next two.</source>
        <translation>Lleva a su pareja. En orden de lectura, los dos primeros forman pareja, y luego los dos siguientes.</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Cofre</translation>
    </message>
    <message>
        <source>Holds a weapon or armour, and heals up to %1 when it is opened.</source>
        <translation>Contiene un arma o una armadura, y cura hasta %1 al abrirlo.</translation>
    </message>
    <message>
        <source>Shrine</source>
        <translation>Santuario</translation>
    </message>
    <message>
        <source>Once, takes %1 health and adds %2 to every strike. It refuses a hero who would die of it.</source>
        <translation>Una sola vez, quita %1 de salud y suma %2 a cada golpe. Rechaza al héroe que moriría por ello.</translation>
    </message>
    <message>
        <source>Stalker</source>
        <translation>Acechador</translation>
    </message>
    <message>
        <source>Wakes within %1 cells and follows: %2 health, hits for %3–%4, gives %5 experience.</source>
        <translation>Despierta a %1 casillas y persigue: %2 de salud, golpea con %3–%4, da %5 de experiencia.</translation>
    </message>
    <message>
        <source>The red door bars the way, and there is no red key.</source>
        <translation>La puerta roja cierra el paso y no hay ninguna llave roja.</translation>
    </message>
    <message>
        <source>The blue door bars the way, and there is no blue key.</source>
        <translation>La puerta azul cierra el paso y no hay ninguna llave azul.</translation>
    </message>
    <message>
        <source>The green door bars the way, and there is no green key.</source>
        <translation>La puerta verde cierra el paso y no hay ninguna llave verde.</translation>
    </message>
    <message>
        <source>The red door needs a key that lies behind it.</source>
        <translation>La puerta roja necesita una llave que está detrás de ella.</translation>
    </message>
    <message>
        <source>The blue door needs a key that lies behind it.</source>
        <translation>La puerta azul necesita una llave que está detrás de ella.</translation>
    </message>
    <message>
        <source>The green door needs a key that lies behind it.</source>
        <translation>La puerta verde necesita una llave que está detrás de ella.</translation>
    </message>
    <message>
        <source>The red door needs a key that is out of reach.</source>
        <translation>La puerta roja necesita una llave que está fuera de alcance.</translation>
    </message>
    <message>
        <source>The blue door needs a key that is out of reach.</source>
        <translation>La puerta azul necesita una llave que está fuera de alcance.</translation>
    </message>
    <message>
        <source>The green door needs a key that is out of reach.</source>
        <translation>La puerta verde necesita una llave que está fuera de alcance.</translation>
    </message>
    <message>
        <source>The traps on the way take at least %1 more health than the hero can spare.</source>
        <translation>Las trampas del camino quitan al menos %1 de salud más de la que el héroe puede perder.</translation>
    </message>
    <message>
        <source>This slime bars the way, and deals at least %1 more damage than the hero can take.</source>
        <translation>Este limo cierra el paso y hace al menos %1 de daño más del que el héroe aguanta.</translation>
    </message>
    <message>
        <source>This skeleton bars the way, and deals at least %1 more damage than the hero can take.</source>
        <translation>Este esqueleto cierra el paso y hace al menos %1 de daño más del que el héroe aguanta.</translation>
    </message>
    <message>
        <source>This ogre bars the way, and deals at least %1 more damage than the hero can take.</source>
        <translation>Este ogro cierra el paso y hace al menos %1 de daño más del que el héroe aguanta.</translation>
    </message>
    <message>
        <source>The dragon deals at least %1 more damage than the hero can take, in any order of fights and potions.</source>
        <translation>El dragón hace al menos %1 de daño más del que el héroe aguanta, en cualquier orden de combates y pociones.</translation>
    </message>
    <message>
        <source>This portal is in the way: it leads somewhere else, with no way on to the boss.</source>
        <translation>Este portal estorba: lleva a otro sitio, desde el que no se llega al jefe.</translation>
    </message>
    <message>
        <source>Blocks bar the way to the boss, however the switches are used.</source>
        <translation>Los bloques cierran el paso al jefe, se usen como se usen los interruptores.</translation>
    </message>
    <message>
        <source>A raised block bars the way, and no switch is in reach.</source>
        <translation>Un bloque subido cierra el paso y no hay ningún interruptor al alcance.</translation>
    </message>
    <message>
        <source>The keys run out before the boss, whichever doors they open.</source>
        <translation>Las llaves se acaban antes del jefe, abran las puertas que abran.</translation>
    </message>
    <message>
        <source>It follows you, and hits for %1 if you stop beside it.</source>
        <translation>Te sigue y te quita %1 si te paras a su lado.</translation>
    </message>
    <message>
        <source>Asleep. It wakes if you come within %1 cells.</source>
        <translation>Duerme. Despierta si te acercas a %1 casillas.</translation>
    </message>
    <message>
        <source>For %1 health, you hit for %2, not %3.</source>
        <translation>Por %1 de salud, quitas %2 en vez de %3.</translation>
    </message>
    <message>
        <source>You would have %1 health left.</source>
        <translation>Te quedarían %1 de salud.</translation>
    </message>
    <message>
        <source>You have too little health to pay.</source>
        <translation>No tienes salud suficiente para pagar.</translation>
    </message>
    <message>
        <source>A switch lowers it.</source>
        <translation>Un interruptor lo baja.</translation>
    </message>
    <message>
        <source>A switch raises it.</source>
        <translation>Un interruptor lo sube.</translation>
    </message>
    <message>
        <source>You have its key. Opening it uses the key up.</source>
        <translation>Tienes su llave. Al abrirla, la llave se gasta.</translation>
    </message>
    <message>
        <source>You have no key for it.</source>
        <translation>No tienes su llave.</translation>
    </message>
    <message>
        <source>Each step onto it changes the blocks over.</source>
        <translation>Cada vez que lo pisas, los bloques cambian.</translation>
    </message>
    <message>
        <source>Takes %1 health from whoever steps on it.</source>
        <translation>Quita %1 de salud a quien la pisa.</translation>
    </message>
    <message>
        <source>Leads to its partner, and that leads back.</source>
        <translation>Lleva a su pareja, y esta trae de vuelta.</translation>
    </message>
    <message>
        <source>Holds a weapon or armour.</source>
        <translation>Contiene un arma o una armadura.</translation>
    </message>
    <message>
        <source>Move with the d-pad or the left stick. %1 explores until something turns up.</source>
        <translation>Muévete con la cruceta o la palanca izquierda. %1 explora hasta que aparece algo.</translation>
    </message>
    <message>
        <source>Walk into an enemy to strike; it strikes back if it lives. Press %1 to see the odds.</source>
        <translation>Camina hacia un enemigo para golpearlo; si sobrevive, contraataca. Pulsa %1 para ver las probabilidades.</translation>
    </message>
    <message>
        <source>The chest heals you by %1.</source>
        <translation>El cofre te cura %1.</translation>
    </message>
    <message>
        <source>%1 taken.</source>
        <translation>Has recogido: %1.</translation>
    </message>
    <message>
        <source>%1 opened. The key is used up.</source>
        <translation>%1 abierta. La llave se ha gastado.</translation>
    </message>
    <message>
        <source>The blocks change over.</source>
        <translation>Los bloques cambian.</translation>
    </message>
    <message>
        <source>The trap takes %1 health.</source>
        <translation>La trampa te quita %1 de salud.</translation>
    </message>
    <message>
        <source>The portal carries you off.</source>
        <translation>El portal te lleva a otro lugar.</translation>
    </message>
    <message>
        <source>A stalker wakes!</source>
        <translation>¡Un acechador despierta!</translation>
    </message>
    <message>
        <source>A stalker goes through a portal.</source>
        <translation>Un acechador cruza un portal.</translation>
    </message>
    <message>
        <source>A stalker steps on a switch. The blocks change over.</source>
        <translation>Un acechador pisa un interruptor. Los bloques cambian.</translation>
    </message>
    <message>
        <source>A trap takes %1 health from a stalker.</source>
        <translation>Una trampa quita %1 de salud a un acechador.</translation>
    </message>
    <message>
        <source>A stalker hits you for %1.</source>
        <translation>Un acechador te quita %1.</translation>
    </message>
    <message>
        <source>%1: you have no key for it.</source>
        <translation>%1: no tienes su llave.</translation>
    </message>
    <message>
        <source>The shrine asks for %1 health, and you cannot spare it.</source>
        <translation>El santuario pide %1 de salud, y no te sobra.</translation>
    </message>
    <message>
        <source>A stalker caught you with a hit of %1.</source>
        <translation>Un acechador te atrapó con un golpe de %1.</translation>
    </message>
    <message>
        <source>A trap took your last health.</source>
        <translation>Una trampa te quitó la salud que te quedaba.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“%1” cannot be read: %2</source>
        <translation>No se puede leer «%1»: %2</translation>
    </message>
    <message>
        <source>Writing “%1” was cancelled.</source>
        <translation>Se canceló la escritura de «%1».</translation>
    </message>
    <message>
        <source>“%1” cannot be written: %2</source>
        <translation>No se puede escribir «%1»: %2</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Any game</source>
        <translation>Todo juego</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Any difficulty</source>
        <translation>Toda dificultad</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>The compressed data is damaged or cut short.</source>
        <translation>Los datos comprimidos están dañados o incompletos.</translation>
    </message>
    <message>
        <source>Once decompressed, the data is larger than the limit of %1 MiB.</source>
        <translation>Una vez descomprimidos, los datos superan el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>The key “%1” is given twice, with different values.</source>
        <translation>La clave «%1» aparece dos veces, con valores distintos.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n character(s), over the limit of %2.</source>
        <translation>
            <numerusform>«%1» tiene %n carácter y supera el límite de %2.</numerusform>
            <numerusform>«%1» tiene %n caracteres y supera el límite de %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” must be text, but is “%2”.</source>
        <translation>«%1» debe ser texto, pero es «%2».</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 up, but is “%3”.</source>
        <translation>«%1» debe ser un número entero a partir de %2, pero es «%3».</translation>
    </message>
    <message>
        <source>“%1” must be a list, but is “%2”.</source>
        <translation>«%1» debe ser una lista, pero es «%2».</translation>
    </message>
    <message>
        <source>The key “%1” is not known and has no effect. Did you mean “%2”?</source>
        <translation>La clave «%1» es desconocida y no tiene efecto. ¿Querías decir «%2»?</translation>
    </message>
    <message>
        <source>Level JSON</source>
        <translation>JSON de nivel</translation>
    </message>
    <message>
        <source>Share code</source>
        <translation>Código de nivel</translation>
    </message>
    <message>
        <source>Web app share code</source>
        <translation>Código para la aplicación web</translation>
    </message>
    <message>
        <source>Playable page</source>
        <translation>Página jugable</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Mapa de Tiled</translation>
    </message>
    <message>
        <source>Level pack</source>
        <translation>Paquete de niveles</translation>
    </message>
    <message>
        <source>Text plan</source>
        <translation>Plano de texto</translation>
    </message>
    <message>
        <source>Grid row %1 must be a list of tile names, but is “%2”.</source>
        <translation>La fila %1 de la cuadrícula debe ser una lista de nombres de piezas, pero es «%2».</translation>
    </message>
    <message numerus="yes">
        <source>Grid row %1 has %n tile(s) where the others have %2.</source>
        <translation>
            <numerusform>La fila %1 de la cuadrícula tiene %n pieza y las demás tienen %2.</numerusform>
            <numerusform>La fila %1 de la cuadrícula tiene %n piezas y las demás tienen %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has no tiles: “grid” is missing or empty.</source>
        <translation>El nivel no tiene piezas: «grid» falta o está vacío.</translation>
    </message>
    <message>
        <source>“%1” is not a difficulty. Use easy, medium, hard or custom.</source>
        <translation>«%1» no es una dificultad. Usa easy, medium, hard o custom.</translation>
    </message>
    <message>
        <source>“%1” is %2, but that of the grid is %3. The grid holds.</source>
        <translation>«%1» es %2, pero en la cuadrícula es %3. Prevalece la cuadrícula.</translation>
    </message>
    <message numerus="yes">
        <source>The level has %n moving thing(s), over the limit of %1.</source>
        <translation>
            <numerusform>El nivel tiene %n elemento móvil y supera el límite de %1.</numerusform>
            <numerusform>El nivel tiene %n elementos móviles y supera el límite de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{” or “[”</source>
        <translation>«{» o «[»</translation>
    </message>
    <message>
        <source>the end of the input</source>
        <translation>el final de la entrada</translation>
    </message>
    <message>
        <source>The input is over the limit of %1 numbers and other short values.</source>
        <translation>La entrada supera el límite de %1 números y otros valores cortos.</translation>
    </message>
    <message>
        <source>A list is over the limit of %1 items.</source>
        <translation>Una lista supera el límite de %1 elementos.</translation>
    </message>
    <message>
        <source>An object is over the limit of %1 keys.</source>
        <translation>Un objeto supera el límite de %1 claves.</translation>
    </message>
    <message>
        <source>a key</source>
        <translation>una clave</translation>
    </message>
    <message>
        <source>“:”</source>
        <translation>«:»</translation>
    </message>
    <message>
        <source>“,” or “%1”</source>
        <translation>«,» o «%1»</translation>
    </message>
    <message>
        <source>The input is over the limit of %1 lists, objects and keys.</source>
        <translation>La entrada supera el límite de %1 listas, objetos y claves.</translation>
    </message>
    <message>
        <source>Expected one JSON object, but found “%1”.</source>
        <translation>Se esperaba un solo objeto JSON, pero se encontró «%1».</translation>
    </message>
    <message>
        <source>Some objects lie left of the level or above it, so everything was moved %1 pixels right and %2 down.</source>
        <translation>Algunos objetos quedan a la izquierda del nivel o por encima, así que todo se movió %1 píxeles a la derecha y %2 hacia abajo.</translation>
    </message>
    <message numerus="yes">
        <source>%n of background.elements</source>
        <translation>
            <numerusform>%n de background.elements</numerusform>
            <numerusform>%n de background.elements</numerusform>
        </translation>
    </message>
    <message>
        <source>Kept in the file, but not played or shown: %1.</source>
        <translation>Se conserva en el archivo, pero no se juega ni se muestra: %1.</translation>
    </message>
    <message>
        <source>A level is an object with a “grid”, but this is “%1”.</source>
        <translation>Un nivel es un objeto con «grid», pero esto es «%1».</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Nivel %1: %2</translation>
    </message>
    <message>
        <source>The list of levels is empty.</source>
        <translation>La lista de niveles está vacía.</translation>
    </message>
    <message>
        <source>The share code holds a game, tile or setting that this version of LevelCrafter does not have. Update LevelCrafter to open it.</source>
        <translation>El código de nivel contiene un juego, una pieza o un ajuste que esta versión de LevelCrafter no tiene. Actualiza LevelCrafter para abrirlo.</translation>
    </message>
    <message>
        <source>The share code is cut short or damaged at its start. Copy the whole code again.</source>
        <translation>El código de nivel está incompleto o dañado al principio. Vuelve a copiar el código entero.</translation>
    </message>
    <message numerus="yes">
        <source>The share code is cut short by %n character(s). Copy the whole code again.</source>
        <translation>
            <numerusform>Al código de nivel le falta %n carácter. Vuelve a copiar el código entero.</numerusform>
            <numerusform>Al código de nivel le faltan %n caracteres. Vuelve a copiar el código entero.</numerusform>
        </translation>
    </message>
    <message>
        <source>A draft cannot become a playable page.</source>
        <translation>Un borrador no puede convertirse en página jugable.</translation>
    </message>
    <message>
        <source>The page is cut short inside its level.</source>
        <translation>La página se corta en medio de su nivel.</translation>
    </message>
    <message>
        <source>A tile must be at least 1 pixel wide.</source>
        <translation>Una pieza debe medir al menos 1 píxel de ancho.</translation>
    </message>
    <message>
        <source>The picture would be over the limit of %1 megapixels. For this board, use a tile size of %2 or less.</source>
        <translation>La imagen superaría el límite de %1 megapíxeles. Para este tablero, usa un tamaño de pieza de %2 o menos.</translation>
    </message>
    <message>
        <source>The input is over the limit of %1 plans.</source>
        <translation>La entrada supera el límite de %1 planos.</translation>
    </message>
    <message>
        <source>Only a platformer level can be written as a text plan.</source>
        <translation>Solo un nivel de plataformas se puede escribir como plano de texto.</translation>
    </message>
    <message>
        <source>athletic physics</source>
        <translation>la física atlética</translation>
    </message>
    <message numerus="yes">
        <source>%n platform(s)</source>
        <translation>
            <numerusform>%n plataforma</numerusform>
            <numerusform>%n plataformas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n moving platform(s)</source>
        <translation>
            <numerusform>%n plataforma móvil</numerusform>
            <numerusform>%n plataformas móviles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n collectible(s) other than coins</source>
        <translation>
            <numerusform>%n coleccionable aparte de las monedas</numerusform>
            <numerusform>%n coleccionables aparte de las monedas</numerusform>
        </translation>
    </message>
    <message>
        <source>the goal</source>
        <translation>la meta</translation>
    </message>
    <message>
        <source>the time limit</source>
        <translation>el tiempo límite</translation>
    </message>
    <message>
        <source>the exact place of the start</source>
        <translation>la posición exacta del inicio</translation>
    </message>
    <message>
        <source>the name</source>
        <translation>el nombre</translation>
    </message>
    <message>
        <source>the description</source>
        <translation>la descripción</translation>
    </message>
    <message>
        <source>the difficulty</source>
        <translation>la dificultad</translation>
    </message>
    <message>
        <source>the background</source>
        <translation>el fondo</translation>
    </message>
    <message>
        <source>the instruction</source>
        <translation>la instrucción</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>A plan holds only tiles, and is won by taking every coin. Left out: %1.</source>
        <translation>Un plano solo contiene piezas y se gana recogiendo todas las monedas. Se omitió: %1.</translation>
    </message>
    <message>
        <source>The words around the level hold another level or a share code, which was left out. Open that one by itself.</source>
        <translation>El texto que rodea al nivel contiene otro nivel o un código, que se omitió. Ábrelo por separado.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>No se puede leer el archivo: %1</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>The replay has no “inputs”.</source>
        <translation>La repetición no tiene «inputs».</translation>
    </message>
    <message>
        <source>Input %1 must be [tick, action] or [tick, action, x, y], but is “%2”.</source>
        <translation>La entrada %1 debe ser [tic, acción] o [tic, acción, x, y], pero es «%2».</translation>
    </message>
    <message numerus="yes">
        <source>The replay runs to tick %1, past the limit of %n hour(s), which is tick %2.</source>
        <translation>
            <numerusform>La repetición llega al tic %1 y supera el límite de %n hora, que es el tic %2.</numerusform>
            <numerusform>La repetición llega al tic %1 y supera el límite de %n horas, que es el tic %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The comment that begins here is never closed.</source>
        <translation>El comentario que empieza aquí nunca se cierra.</translation>
    </message>
    <message>
        <source>The input is cut short inside the text that begins here.</source>
        <translation>La entrada se corta dentro del texto que empieza aquí.</translation>
    </message>
    <message>
        <source>The quote that opens here is not closed on its line.</source>
        <translation>Las comillas que se abren aquí no se cierran en su línea.</translation>
    </message>
    <message>
        <source>This is not the hexadecimal number of a character.</source>
        <translation>Esto no es el número hexadecimal de un carácter.</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>un valor</translation>
    </message>
    <message>
        <source>the rest of it</source>
        <translation>el resto</translation>
    </message>
    <message>
        <source>“%1” is not a value that JSON can hold. Text needs quotes around it.</source>
        <translation>«%1» no es un valor que JSON admita. El texto va entre comillas.</translation>
    </message>
    <message>
        <source>The input is cut short: %1 should come next.</source>
        <translation>La entrada está incompleta: a continuación debería venir %1.</translation>
    </message>
    <message>
        <source>Expected %1, but found “%2”.</source>
        <translation>Se esperaba %1, pero se encontró «%2».</translation>
    </message>
    <message>
        <source>The input is over the limit of %1 share codes.</source>
        <translation>La entrada supera el límite de %1 códigos de nivel.</translation>
    </message>
    <message>
        <source>“%1” is not a tile. The nearest name is “%2”.</source>
        <translation>«%1» no es una pieza. El nombre más parecido es «%2».</translation>
    </message>
    <message>
        <source>The map property with the value “%1” has no name.</source>
        <translation>La propiedad del mapa con el valor «%1» no tiene nombre.</translation>
    </message>
    <message>
        <source>The map property “%1” is given twice, with different values.</source>
        <translation>La propiedad del mapa «%1» aparece dos veces, con valores distintos.</translation>
    </message>
    <message>
        <source>The map property “%1” cannot be read. %2</source>
        <translation>No se puede leer la propiedad del mapa «%1». %2</translation>
    </message>
    <message>
        <source>“%1” is not a tile number.</source>
        <translation>«%1» no es un número de pieza.</translation>
    </message>
    <message>
        <source>“%1” compression cannot be read. In Tiled&apos;s map properties, set the tile layer format to CSV, zlib or gzip.</source>
        <translation>No se puede leer la compresión «%1». En las propiedades del mapa en Tiled, pon el formato de capa en CSV, zlib o gzip.</translation>
    </message>
    <message>
        <source>The data is not base64.</source>
        <translation>Los datos no están en base64.</translation>
    </message>
    <message>
        <source>The layer “%1” is hidden, and was left out.</source>
        <translation>La capa «%1» está oculta y se omitió.</translation>
    </message>
    <message>
        <source>The layer “%1” is not a tile layer, and was left out.</source>
        <translation>La capa «%1» no es una capa de piezas y se omitió.</translation>
    </message>
    <message>
        <source>Layer “%1”: %2</source>
        <translation>Capa «%1»: %2</translation>
    </message>
    <message numerus="yes">
        <source>It has %n tile(s) where the map has %1.</source>
        <translation>
            <numerusform>Tiene %n pieza y el mapa tiene %1.</numerusform>
            <numerusform>Tiene %n piezas y el mapa tiene %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The layer “%1” covers %n tile(s) of the layers below. A cell keeps only its top tile.</source>
        <translation>
            <numerusform>La capa «%1» tapa %n pieza de las capas inferiores. Una casilla solo conserva su pieza superior.</numerusform>
            <numerusform>La capa «%1» tapa %n piezas de las capas inferiores. Una casilla solo conserva su pieza superior.</numerusform>
        </translation>
    </message>
    <message>
        <source>The map is infinite. In Tiled&apos;s map properties, turn Infinite off.</source>
        <translation>El mapa es infinito. En las propiedades del mapa en Tiled, desactiva «Infinito».</translation>
    </message>
    <message>
        <source>The map is “%1”, and only orthogonal maps can be read.</source>
        <translation>El mapa es «%1», y solo se pueden leer mapas ortogonales.</translation>
    </message>
    <message>
        <source>The map has no “width” or no “height”.</source>
        <translation>Al mapa le falta «width» o «height».</translation>
    </message>
    <message>
        <source>The map has no visible tile layer.</source>
        <translation>El mapa no tiene ninguna capa de piezas visible.</translation>
    </message>
    <message>
        <source>Tile number %1 is in no tileset of the map.</source>
        <translation>La pieza número %1 no está en ningún conjunto de piezas del mapa.</translation>
    </message>
    <message>
        <source>The tileset “%1” cannot be read. %2</source>
        <translation>No se puede leer el conjunto de piezas «%1». %2</translation>
    </message>
    <message>
        <source>Tile %1 of the tileset “%2” has no type or class. Give it one in Tiled, such as “wall”.</source>
        <translation>La pieza %1 del conjunto «%2» no tiene tipo ni clase. Dale uno en Tiled, como «wall».</translation>
    </message>
    <message>
        <source>It is a file of its own: open the map as a file, or embed the tileset in it.</source>
        <translation>Es un archivo aparte: abre el mapa como archivo o incrusta en él el conjunto de piezas.</translation>
    </message>
    <message>
        <source>It must be a .tsj or .tsx file on this computer.</source>
        <translation>Debe ser un archivo .tsj o .tsx de este equipo.</translation>
    </message>
    <message>
        <source>There is no file to read at “%1”.</source>
        <translation>No hay ningún archivo que leer en «%1».</translation>
    </message>
    <message numerus="yes">
        <source>The share code is cut short, or damaged: after %n character(s) the level in it is not complete. Copy the whole code again.</source>
        <translation>
            <numerusform>El código de nivel está incompleto o dañado: tras %n carácter, el nivel que contiene no está completo. Vuelve a copiar el código entero.</numerusform>
            <numerusform>El código de nivel está incompleto o dañado: tras %n caracteres, el nivel que contiene no está completo. Vuelve a copiar el código entero.</numerusform>
        </translation>
    </message>
    <message>
        <source>The share code is damaged, or its level cannot be used. %1</source>
        <translation>El código está dañado o su nivel no se puede usar. %1</translation>
    </message>
    <message>
        <source>Grid row %1, column %2: %3</source>
        <translation>Fila %1 de la cuadrícula, columna %2: %3</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>The data is larger than the limit of %1 MiB.</source>
        <translation>Los datos superan el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>The board is larger than the limit of %1 tiles a side.</source>
        <translation>El tablero supera el límite de %1 piezas por lado.</translation>
    </message>
    <message>
        <source>The nesting is deeper than the limit of %1.</source>
        <translation>El anidamiento supera el límite de %1.</translation>
    </message>
    <message>
        <source>The share code is damaged: some of its characters have changed. Copy it again.</source>
        <translation>El código de nivel está dañado: algunos caracteres han cambiado. Vuelve a copiarlo.</translation>
    </message>
    <message>
        <source>This is version %1 of the format, and this LevelCrafter reads up to version %2. Update LevelCrafter to open it.</source>
        <translation>Es la versión %1 del formato, y este LevelCrafter lee hasta la versión %2. Actualiza LevelCrafter para abrirlo.</translation>
    </message>
    <message>
        <source>This is for the game “%1”, which this version of LevelCrafter does not have.</source>
        <translation>Es para el juego «%1», que esta versión de LevelCrafter no tiene.</translation>
    </message>
    <message>
        <source>“%1” cannot be written without the game&apos;s pictures.</source>
        <translation>No se puede escribir «%1» sin las imágenes del juego.</translation>
    </message>
    <message>
        <source>The pack would be over the limit of %1 MiB. Put fewer levels in it.</source>
        <translation>El paquete superaría el límite de %1 MiB. Pon menos niveles en él.</translation>
    </message>
    <message>
        <source>As a text plan, this level could not be opened again. It needs a start, and at least 3 columns and 2 rows.</source>
        <translation>Como plano de texto, este nivel no se podría volver a abrir. Necesita un inicio y al menos 3 columnas y 2 filas.</translation>
    </message>
    <message>
        <source>Its “grid” does not hold the names of tiles.</source>
        <translation>Su «grid» no contiene nombres de piezas.</translation>
    </message>
    <message>
        <source>The input is cut short: the bracket that opens here is never closed.</source>
        <translation>La entrada está cortada: el paréntesis que se abre aquí nunca se cierra.</translation>
    </message>
    <message>
        <source>These hold no level, or one that code would have to make, and were left out: %1.</source>
        <translation>Estos no contienen un nivel, o habría que ejecutar código para crearlo, y se omitieron: %1.</translation>
    </message>
    <message>
        <source>The “level” of a replay must be level JSON. Convert it first.</source>
        <translation>El «level» de una repetición debe ser JSON de nivel. Conviértelo primero.</translation>
    </message>
    <message>
        <source>“%1” was said to stand for “%2”, which is not a tile of this game. Its tiles are %3.</source>
        <translation>Se indicó que «%1» representa «%2», que no es una pieza de este juego. Sus piezas son %3.</translation>
    </message>
    <message>
        <source>“%1” is not a character that stands for a tile.</source>
        <translation>«%1» no es un carácter que represente una pieza.</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Fila %1, columna %2</translation>
    </message>
    <message>
        <source>“%1” is code, and no code is run. Write out its keys.</source>
        <translation>«%1» es código, y no se ejecuta código. Escribe sus claves una a una.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n line(s) of other text, beginning with “%1”.</source>
        <translation>
            <numerusform>Se omitió %n línea de otro texto, que empieza por «%1».</numerusform>
            <numerusform>Se omitieron %n líneas de otro texto, que empiezan por «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>This file holds no level. %1</source>
        <translation>Este archivo no contiene ningún nivel. %1</translation>
    </message>
    <message>
        <source>It is a picture.</source>
        <translation>Es una imagen.</translation>
    </message>
    <message>
        <source>It is compressed. Unpack it or, if it is a spreadsheet, save it as CSV.</source>
        <translation>Está comprimido. Descomprímelo o, si es una hoja de cálculo, guárdalo como CSV.</translation>
    </message>
    <message>
        <source>It is a database. If it is a backup of a library, restore it.</source>
        <translation>Es una base de datos. Si es una copia de seguridad de una biblioteca, restáurala.</translation>
    </message>
    <message>
        <source>It is rich text (RTF). Save it as plain text.</source>
        <translation>Es texto con formato (RTF). Guárdalo como texto sin formato.</translation>
    </message>
    <message>
        <source>Open it in the program that made it, or in a text editor, and choose Save As with the encoding UTF-8. A spreadsheet calls that “CSV UTF-8”.</source>
        <translation>Ábrelo en el programa que lo creó, o en un editor de texto, y elige Guardar como con la codificación UTF-8. En una hoja de cálculo se llama «CSV UTF-8».</translation>
    </message>
    <message>
        <source>It is binary data, or text that is not UTF-8. If it is text: %1</source>
        <translation>Son datos binarios, o texto que no es UTF-8. Si es texto: %1</translation>
    </message>
    <message>
        <source>The file is not UTF-8. %1</source>
        <translation>El archivo no es UTF-8. %1</translation>
    </message>
    <message>
        <source>The script also holds a text plan, which was left out. Open that one by itself.</source>
        <translation>El script también contiene un plano de texto, que se omitió. Ábrelo por separado.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Está vacío.</translation>
    </message>
    <message>
        <source>It is a web page or XML of another kind or, if it is a page of ours, it is cut short.</source>
        <translation>Es una página web o XML de otro tipo o, si es una página nuestra, está cortada.</translation>
    </message>
    <message>
        <source>It begins “%1”.</source>
        <translation>Empieza por «%1».</translation>
    </message>
    <message>
        <source>This text holds no level. %1</source>
        <translation>Este texto no contiene ningún nivel. %1</translation>
    </message>
    <message>
        <source>The web app does not have the game “%1”.</source>
        <translation>La aplicación web no tiene el juego «%1».</translation>
    </message>
    <message>
        <source>The JSON is damaged at byte %1: %2.</source>
        <translation>El JSON está dañado en el byte %1: %2.</translation>
    </message>
    <message>
        <source>The input is over the limit of %1 cells.</source>
        <translation>La entrada supera el límite de %1 casillas.</translation>
    </message>
    <message>
        <source>It is a table of words.</source>
        <translation>Es una tabla de palabras.</translation>
    </message>
    <message>
        <source>The empty cells at the edge count as part of the board, which is %1 × %2.</source>
        <translation>Las celdas vacías del borde cuentan como parte del tablero, que es de %1 × %2.</translation>
    </message>
    <message>
        <source>“%1” stands above the grid, and was taken as its name.</source>
        <translation>«%1» está encima de la cuadrícula y se tomó como su nombre.</translation>
    </message>
    <message>
        <source>“%1” stands between rows, and was taken as the name of a new level.</source>
        <translation>«%1» está entre filas y se tomó como el nombre de un nivel nuevo.</translation>
    </message>
    <message>
        <source>The layer “%1” has an offset, which was ignored: its tiles stay in their cells.</source>
        <translation>La capa «%1» tiene un desplazamiento, que se ignoró: sus piezas siguen en sus casillas.</translation>
    </message>
    <message numerus="yes">
        <source>The layer “%1” has %n turned tile(s) with a direction, and the turn was ignored. Use the tile for the other direction instead.</source>
        <translation>
            <numerusform>La capa «%1» tiene %n pieza girada con dirección, y el giro se ignoró. Usa la pieza de la otra dirección.</numerusform>
            <numerusform>La capa «%1» tiene %n piezas giradas con dirección, y el giro se ignoró. Usa la pieza de la otra dirección.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a Tiled tileset. Open the map that uses it.</source>
        <translation>Es un conjunto de patrones de Tiled. Abre el mapa que lo usa.</translation>
    </message>
    <message>
        <source>“%1” is a tile of another game. If the map is for that game, set its custom property “mode” to “%2”.</source>
        <translation>«%1» es una pieza de otro juego. Si el mapa es para ese juego, pon su propiedad personalizada «mode» en «%2».</translation>
    </message>
    <message>
        <source>The input is cut short: the XML is not complete.</source>
        <translation>La entrada está cortada: el XML está incompleto.</translation>
    </message>
    <message>
        <source>A second map begins here. Open each map by itself.</source>
        <translation>Aquí empieza un segundo mapa. Abre cada mapa por separado.</translation>
    </message>
    <message>
        <source>The input is over the limit of %1 elements and attributes.</source>
        <translation>La entrada supera el límite de %1 elementos y atributos.</translation>
    </message>
    <message>
        <source>A tile of a tileset needs an “id”.</source>
        <translation>Una pieza de un conjunto de patrones necesita un «id».</translation>
    </message>
    <message>
        <source>“%1” is not an encoding of Tiled&apos;s.</source>
        <translation>«%1» no es una codificación de Tiled.</translation>
    </message>
    <message>
        <source>It is neither JSON nor XML.</source>
        <translation>No es JSON ni XML.</translation>
    </message>
    <message>
        <source>An element is over the limit of %1 attributes.</source>
        <translation>Un elemento supera el límite de %1 atributos.</translation>
    </message>
    <message>
        <source>Tiled JSON map</source>
        <translation>Mapa JSON de Tiled</translation>
    </message>
    <message>
        <source>The input is over the limit of %1 lines.</source>
        <translation>La entrada supera el límite de %1 líneas.</translation>
    </message>
    <message>
        <source>A plan has no character for “%1”.</source>
        <translation>Un plano no tiene carácter para «%1».</translation>
    </message>
    <message>
        <source>A cell holds one thing on one floor.</source>
        <translation>Una casilla contiene una cosa sobre un suelo.</translation>
    </message>
    <message>
        <source>The thing comes first, as in “%1”.</source>
        <translation>La cosa va primero, como en «%1».</translation>
    </message>
    <message>
        <source>Nothing can start on “%1”.</source>
        <translation>Nada puede empezar sobre «%1».</translation>
    </message>
    <message>
        <source>“%1” cannot stand on a floor.</source>
        <translation>«%1» no puede estar sobre un suelo.</translation>
    </message>
    <message>
        <source>“%1” is not a thing on a floor. %2</source>
        <translation>«%1» no es una cosa sobre un suelo. %2</translation>
    </message>
    <message>
        <source>The web app does not have “%1”. Use LevelCrafter&apos;s own share code.</source>
        <translation>La aplicación web no tiene «%1». Usa el código de nivel propio de LevelCrafter.</translation>
    </message>
    <message>
        <source>Sokoban levels</source>
        <translation>Niveles de Sokoban</translation>
    </message>
    <message>
        <source>Sokoban levels in XML</source>
        <translation>Niveles de Sokoban en XML</translation>
    </message>
    <message>
        <source>There is more than one solution. Only the first was read.</source>
        <translation>Hay más de una solución. Solo se leyó la primera.</translation>
    </message>
    <message>
        <source>“%1” is not a move. A solution has the letters l, u, r and d.</source>
        <translation>«%1» no es un paso. Una solución usa las letras l, u, r y d.</translation>
    </message>
    <message>
        <source>The solution is over the limit of %1 moves.</source>
        <translation>La solución supera el límite de %1 pasos.</translation>
    </message>
    <message>
        <source>This run has no moves.</source>
        <translation>Esta partida no tiene pasos.</translation>
    </message>
    <message>
        <source>This run jumps through a vent, and LURD has no letter for that.</source>
        <translation>Esta partida salta por un conducto, y LURD no tiene letra para eso.</translation>
    </message>
    <message>
        <source>This run needs a wait, and LURD has no letter for that.</source>
        <translation>Esta partida necesita una espera, y LURD no tiene letra para eso.</translation>
    </message>
    <message>
        <source>A run length is 0.</source>
        <translation>Un número de repeticiones es 0.</translation>
    </message>
    <message>
        <source>A run length has nothing after it to repeat.</source>
        <translation>Tras un número de repeticiones no hay nada que repetir.</translation>
    </message>
    <message>
        <source>A “)” has no “(” before it.</source>
        <translation>Hay un «)» sin un «(» antes.</translation>
    </message>
    <message>
        <source>A “(” is not closed.</source>
        <translation>Hay un «(» sin cerrar.</translation>
    </message>
    <message>
        <source>It is a Sokoban collection without boards.</source>
        <translation>Es una colección de Sokoban sin tableros.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Fila %1: %2</translation>
    </message>
    <message>
        <source>“%1” is not a character of Sokoban.</source>
        <translation>«%1» no es un carácter de Sokoban.</translation>
    </message>
    <message>
        <source>The walls do not close the board.</source>
        <translation>Los muros no cierran el tablero.</translation>
    </message>
    <message>
        <source>A Sokoban board has one start, but this one has %1.</source>
        <translation>Un tablero de Sokoban tiene un inicio, pero este tiene %1.</translation>
    </message>
    <message>
        <source>A Sokoban board has crates and as many targets, but this one has %1 and %2.</source>
        <translation>Un tablero de Sokoban tiene cajas y otros tantos objetivos, pero este tiene %1 y %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n crate(s)</source>
        <translation>
            <numerusform>%n caja</numerusform>
            <numerusform>%n cajas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n target(s)</source>
        <translation>
            <numerusform>%n objetivo</numerusform>
            <numerusform>%n objetivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a puzzle can be written as Sokoban.</source>
        <translation>Solo un puzle se puede escribir como Sokoban.</translation>
    </message>
    <message>
        <source>Sokoban has no “%1”. It has only walls, crates, targets and the start.</source>
        <translation>Sokoban no tiene «%1». Solo tiene muros, cajas, objetivos y el inicio.</translation>
    </message>
    <message>
        <source>The input is over the limit of %1 Sokoban boards.</source>
        <translation>La entrada supera el límite de %1 tableros de Sokoban.</translation>
    </message>
    <message>
        <source>Level %1, “%2”: %3</source>
        <translation>Nivel %1, «%2»: %3</translation>
    </message>
    <message>
        <source>Its title or comment is too long, and was cut short.</source>
        <translation>Su título o su comentario es demasiado largo y se acortó.</translation>
    </message>
    <message>
        <source>the empty rows above and below the walls</source>
        <translation>las filas vacías por encima y por debajo de los muros</translation>
    </message>
    <message>
        <source>the length of the preview</source>
        <translation>la duración del vistazo</translation>
    </message>
    <message>
        <source>A Sokoban board is closed by walls, so one was added all round.</source>
        <translation>Un tablero de Sokoban está cerrado por muros, así que se añadió uno alrededor.</translation>
    </message>
    <message>
        <source>Left out of the Sokoban file: %1.</source>
        <translation>Se omitió en el archivo de Sokoban: %1.</translation>
    </message>
    <message>
        <source>The board has tabs, which were read as floor up to every eighth column.</source>
        <translation>El tablero tiene tabuladores, que se leyeron como suelo hasta cada octava columna.</translation>
    </message>
    <message numerus="yes">
        <source>%n sign(s)</source>
        <translation>
            <numerusform>%n cartel</numerusform>
            <numerusform>%n carteles</numerusform>
        </translation>
    </message>
    <message>
        <source>A pack has no use for these keys, which were left out: %1.</source>
        <translation>Un paquete no usa estas claves, que se omitieron: %1.</translation>
    </message>
    <message>
        <source>The text holds more than one result. Only the first was read.</source>
        <translation>El texto contiene más de un resultado. Solo se leyó el primero.</translation>
    </message>
    <message>
        <source>This page is a player for links, and holds no level of its own.</source>
        <translation>Esta página es un reproductor de enlaces y no contiene ningún nivel.</translation>
    </message>
    <message>
        <source>There is not enough memory to pack the page.</source>
        <translation>No hay memoria suficiente para comprimir la página.</translation>
    </message>
    <message>
        <source>It is a ZIP file that is cut short or damaged.</source>
        <translation>Es un archivo ZIP incompleto o dañado.</translation>
    </message>
    <message>
        <source>The page in this ZIP file is damaged or encrypted.</source>
        <translation>La página de este archivo ZIP está dañada o cifrada.</translation>
    </message>
    <message>
        <source>This is not a web address. It looks like https://example.org/play/.</source>
        <translation>No es una dirección web. Una tiene este aspecto: https://example.org/play/.</translation>
    </message>
    <message>
        <source>Leave the user name and the password out of the address, or every link would show them.</source>
        <translation>Quita el usuario y la contraseña de la dirección, o aparecerán en cada enlace.</translation>
    </message>
    <message>
        <source>Zipped page</source>
        <translation>Página comprimida</translation>
    </message>
</context>
<context>
    <name>GifWriter</name>
    <message>
        <source>There is not enough memory for the animation.</source>
        <translation>No hay memoria suficiente para la animación.</translation>
    </message>
</context>
<context>
    <name>HintTrail</name>
    <message>
        <source>Wait %1 s, then follow the dots.</source>
        <translation>Espera %1 s y luego sigue los puntos.</translation>
    </message>
    <message>
        <source>Go left along the dots.</source>
        <translation>Ve a la izquierda siguiendo los puntos.</translation>
    </message>
    <message>
        <source>Go right along the dots.</source>
        <translation>Ve a la derecha siguiendo los puntos.</translation>
    </message>
    <message>
        <source>Climb up along the dots.</source>
        <translation>Sube siguiendo los puntos.</translation>
    </message>
    <message>
        <source>Climb down along the dots.</source>
        <translation>Baja siguiendo los puntos.</translation>
    </message>
    <message>
        <source>Follow the dots.</source>
        <translation>Sigue los puntos.</translation>
    </message>
    <message>
        <source>Jump with %1 at each ring.</source>
        <translation>Salta con %1 en cada anillo.</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Start, jump</source>
        <translation>Empezar, saltar</translation>
    </message>
    <message>
        <source>Next vent</source>
        <translation>Otro conducto</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Undo a move</source>
        <translation>Deshacer un paso</translation>
    </message>
    <message>
        <source>Redo a move</source>
        <translation>Rehacer un paso</translation>
    </message>
</context>
<context>
    <name>Keyring</name>
    <message>
        <source>The keyring cannot be used: %1</source>
        <translation>No se puede usar el llavero: %1</translation>
    </message>
    <message>
        <source>There is no keyring.</source>
        <translation>No hay llavero.</translation>
    </message>
</context>
<context>
    <name>LevelFile</name>
    <message>
        <source>It is not a plain file.</source>
        <translation>No es un archivo normal.</translation>
    </message>
    <message>
        <source>“%1” was changed by another program, and is left as it is.</source>
        <translation>Otro programa cambió «%1», y se deja como está.</translation>
    </message>
    <message>
        <source>It holds something other than one level as JSON.</source>
        <translation>Contiene algo distinto de un nivel en JSON.</translation>
    </message>
</context>
<context>
    <name>LevelLinks</name>
    <message>
        <source>“%1” was changed both here and in your account. Both versions are now in the library.</source>
        <translation>«%1» cambió aquí y en tu cuenta. Ahora ambas versiones están en la biblioteca.</translation>
    </message>
    <message>
        <source>“%1” has changes here that are not in your account yet.</source>
        <translation>«%1» tiene aquí cambios que aún no están en tu cuenta.</translation>
    </message>
</context>
<context>
    <name>LevelPreview</name>
    <message>
        <source>Point at an empty cell to start from there.</source>
        <translation>Señala una casilla vacía para empezar desde ahí.</translation>
    </message>
</context>
<context>
    <name>LevelSearch</name>
    <message>
        <source>Search levels</source>
        <translation>Buscar niveles</translation>
    </message>
</context>
<context>
    <name>LevelUrl</name>
    <message>
        <source>This is not a link to a level. Perhaps part of it is missing.</source>
        <translation>No es un enlace a un nivel. Quizá le falte una parte.</translation>
    </message>
    <message>
        <source>The link’s server cannot be used. %1</source>
        <translation>No se puede usar el servidor del enlace. %1</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>The library has no level “%1”.</source>
        <translation>La biblioteca no tiene el nivel «%1».</translation>
    </message>
    <message>
        <source> (copy)</source>
        <translation> (copia)</translation>
    </message>
    <message>
        <source> (copy %1)</source>
        <translation> (copia %1)</translation>
    </message>
    <message>
        <source>“%1” stays as it is. Your version is saved as a level of your own.</source>
        <translation>«%1» se queda como está. Tu versión se guardó como un nivel tuyo.</translation>
    </message>
    <message>
        <source>“%1” is by %2 and stays as it is. Your version is saved as a level of your own.</source>
        <translation>«%1» es de %2 y se queda como está. Tu versión se guardó como un nivel tuyo.</translation>
    </message>
    <message>
        <source>“%1” was changed elsewhere since you opened it. Both versions are now in the library.</source>
        <translation>«%1» cambió en otro lugar desde que lo abriste. Ahora ambas versiones están en la biblioteca.</translation>
    </message>
    <message>
        <source>“%1” cannot be renamed. Duplicate it to get a level of your own.</source>
        <translation>No se puede renombrar «%1». Duplícalo para tener un nivel tuyo.</translation>
    </message>
    <message>
        <source>“%1” is built in and cannot be deleted.</source>
        <translation>«%1» viene incluido y no se puede eliminar.</translation>
    </message>
    <message>
        <source>“%1” needs a newer LevelCrafter, and stays as it is.</source>
        <translation>«%1» necesita un LevelCrafter más reciente, y se queda como está.</translation>
    </message>
    <message>
        <source>%1 Your version is saved as another level.</source>
        <translation>%1 Tu versión se guardó como otro nivel.</translation>
    </message>
</context>
<context>
    <name>LibraryActions</name>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Bring back</source>
        <translation>Rec&amp;uperar</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renombrar</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>&amp;Add to a pack</source>
        <translation>&amp;Añadir a un paquete</translation>
    </message>
    <message>
        <source>&amp;Share…</source>
        <translation>&amp;Compartir…</translation>
    </message>
    <message>
        <source>&amp;Leaderboard</source>
        <translation>C&amp;lasificación</translation>
    </message>
    <message>
        <source>&amp;Move earlier</source>
        <translation>Mo&amp;ver antes</translation>
    </message>
    <message>
        <source>M&amp;ove later</source>
        <translation>Mover des&amp;pués</translation>
    </message>
    <message>
        <source>&amp;Take out of the pack</source>
        <translation>&amp;Sacar del paquete</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>El&amp;iminar</translation>
    </message>
    <message>
        <source>&amp;Play pack</source>
        <translation>&amp;Jugar el paquete</translation>
    </message>
    <message>
        <source>&amp;Export pack…</source>
        <translation>&amp;Exportar el paquete…</translation>
    </message>
    <message>
        <source>&amp;Rename pack</source>
        <translation>&amp;Renombrar el paquete</translation>
    </message>
    <message>
        <source>Re&amp;move pack</source>
        <translation>&amp;Quitar el paquete</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Nuevo nivel</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Hacer copia…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurar…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>E&amp;dit pack…</source>
        <translation>E&amp;ditar paquete…</translation>
    </message>
    <message>
        <source>Host a club</source>
        <translation>Abrir un club</translation>
    </message>
</context>
<context>
    <name>LibraryStore</name>
    <message>
        <source>The library’s folder “%1” cannot be made.</source>
        <translation>No se puede crear la carpeta de la biblioteca, «%1».</translation>
    </message>
    <message>
        <source>“%1” is the library itself. Choose another name.</source>
        <translation>«%1» es la propia biblioteca. Elige otro nombre.</translation>
    </message>
    <message>
        <source>This library has no folder to restore into.</source>
        <translation>Esta biblioteca no tiene una carpeta en la que restaurar.</translation>
    </message>
    <message>
        <source>Cannot write beside “%1”: %2</source>
        <translation>No se puede escribir junto a «%1»: %2</translation>
    </message>
    <message>
        <source>Nothing was restored. %1</source>
        <translation>No se restauró nada. %1</translation>
    </message>
    <message>
        <source>Nothing was restored. End the club that is being hosted first.</source>
        <translation>No se restauró nada. Termina primero el club que está en marcha.</translation>
    </message>
</context>
<context>
    <name>Maze</name>
    <message>
        <source>A maze of size %1 needs as many rows in “walls”.</source>
        <translation>Un laberinto de tamaño %1 necesita otras tantas filas en «walls».</translation>
    </message>
    <message>
        <source>Row %1 of “walls” must be a list of %2 numbers.</source>
        <translation>La fila %1 de «walls» debe ser una lista de %2 números.</translation>
    </message>
    <message>
        <source>Row %1 of “walls” must hold whole numbers from 0 to 15.</source>
        <translation>La fila %1 de «walls» debe contener números enteros de 0 a 15.</translation>
    </message>
    <message>
        <source>A maze&apos;s “size” must be a whole number from %1 to %2.</source>
        <translation>El valor «size» de un laberinto debe ser un número entero de %1 a %2.</translation>
    </message>
    <message>
        <source>A maze&apos;s “seed” must be a whole number from 0 to 4294967295.</source>
        <translation>El valor «seed» de un laberinto debe ser un número entero de 0 a 4294967295.</translation>
    </message>
    <message>
        <source>These “walls” are not a maze. Neighbours must agree on the wall between them, the border must be closed, and there must be just one path between any two cells.</source>
        <translation>Estos «walls» no forman un laberinto. Las casillas vecinas deben coincidir en el muro que las separa, el borde debe estar cerrado y debe haber un solo camino entre dos casillas cualesquiera.</translation>
    </message>
    <message>
        <source>A maze opens as a puzzle up to a size of %1, and this one&apos;s is %2.</source>
        <translation>Un laberinto se abre como puzle hasta el tamaño %1, y el de este es %2.</translation>
    </message>
    <message>
        <source>Maze race</source>
        <translation>Carrera</translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message>
        <source>Bronze</source>
        <translation>Bronce</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Plata</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Oro</translation>
    </message>
</context>
<context>
    <name>Moderation</name>
    <message>
        <source>Reports dismissed</source>
        <translation>Denuncias descartadas</translation>
    </message>
    <message>
        <source>Reports reopened</source>
        <translation>Denuncias reabiertas</translation>
    </message>
    <message>
        <source>Level hidden</source>
        <translation>Nivel oculto</translation>
    </message>
    <message>
        <source>Level shown again</source>
        <translation>Nivel visible de nuevo</translation>
    </message>
    <message>
        <source>Comment hidden</source>
        <translation>Comentario oculto</translation>
    </message>
    <message>
        <source>Comment shown again</source>
        <translation>Comentario visible de nuevo</translation>
    </message>
    <message>
        <source>Player banned</source>
        <translation>Jugador expulsado</translation>
    </message>
    <message>
        <source>Ban lifted</source>
        <translation>Expulsión anulada</translation>
    </message>
    <message>
        <source>Level featured</source>
        <translation>Nivel destacado</translation>
    </message>
    <message>
        <source>No longer featured</source>
        <translation>Ya no está destacado</translation>
    </message>
    <message>
        <source>Moderator named</source>
        <translation>Moderador nombrado</translation>
    </message>
    <message>
        <source>Moderator removed</source>
        <translation>Moderador retirado</translation>
    </message>
    <message>
        <source>A deleted comment</source>
        <translation>Un comentario eliminado</translation>
    </message>
    <message>
        <source>A deleted level</source>
        <translation>Un nivel eliminado</translation>
    </message>
    <message>
        <source>A deleted account</source>
        <translation>Una cuenta eliminada</translation>
    </message>
    <message>
        <source>Comment by %1</source>
        <translation>Comentario de %1</translation>
    </message>
    <message>
        <source>Level by %1</source>
        <translation>Nivel de %1</translation>
    </message>
    <message>
        <source>Built-in level</source>
        <translation>Nivel incluido</translation>
    </message>
    <message>
        <source>The operator</source>
        <translation>El administrador</translation>
    </message>
    <message>
        <source>A banned player can send nothing, and their levels, comments and scores are out of sight.</source>
        <translation>Un jugador expulsado no puede enviar nada, y sus niveles, comentarios y puntuaciones dejan de verse.</translation>
    </message>
    <message>
        <source>Lifting a ban brings back the player’s levels, comments and scores.</source>
        <translation>Al anular una expulsión vuelven los niveles, comentarios y puntuaciones del jugador.</translation>
    </message>
    <message>
        <source>A moderator reads the reports and this log, and can act on them.</source>
        <translation>Un moderador lee las denuncias y este registro, y puede actuar.</translation>
    </message>
    <message>
        <source>What a removed moderator did stays in force, and in this log.</source>
        <translation>Lo que hizo un moderador retirado sigue vigente y queda en este registro.</translation>
    </message>
    <message>
        <source>This has been undone.</source>
        <translation>Esto se ha deshecho.</translation>
    </message>
    <message>
        <source>A later action has changed this. Undo that one instead.</source>
        <translation>Una acción posterior lo ha cambiado. Deshaz esa en su lugar.</translation>
    </message>
    <message>
        <source>What this was about has been deleted.</source>
        <translation>Aquello a lo que se refería se ha eliminado.</translation>
    </message>
    <message>
        <source>Only the operator can name, remove, ban or unban a moderator.</source>
        <translation>Solo el administrador puede nombrar, retirar, expulsar o readmitir a un moderador.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln report(s)</source>
        <translation>
            <numerusform>%Ln denuncia</numerusform>
            <numerusform>%Ln denuncias</numerusform>
        </translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Deshecho</translation>
    </message>
</context>
<context>
    <name>Objects</name>
    <message>
        <source>Nothing was turned, since “%1” cannot be turned that way. Select the tiles or objects to turn.</source>
        <translation>No se giró nada, porque «%1» no se puede girar así. Selecciona las piezas u objetos que quieras girar.</translation>
    </message>
    <message>
        <source>This level cannot hold the objects that were copied.</source>
        <translation>Este nivel no admite los objetos copiados.</translation>
    </message>
</context>
<context>
    <name>Online</name>
    <message>
        <source>The email address or the password is wrong.</source>
        <translation>El correo o la contraseña no son correctos.</translation>
    </message>
    <message>
        <source>Confirm your email address first, with the code that was sent to it.</source>
        <translation>Confirma primero tu correo con el código que se le envió.</translation>
    </message>
    <message>
        <source>This email address already has an account. Log in, or reset its password.</source>
        <translation>Este correo ya tiene una cuenta. Inicia sesión o restablece su contraseña.</translation>
    </message>
    <message>
        <source>Choose a stronger password.</source>
        <translation>Elige una contraseña más segura.</translation>
    </message>
    <message>
        <source>This is your password already.</source>
        <translation>Esta ya es tu contraseña.</translation>
    </message>
    <message>
        <source>The code is wrong or has expired. Check it, or ask for a new one.</source>
        <translation>El código es incorrecto o ha caducado. Revísalo o pide uno nuevo.</translation>
    </message>
    <message>
        <source>The server does not accept this email address.</source>
        <translation>El servidor no acepta esta dirección de correo.</translation>
    </message>
    <message>
        <source>The server is not set up to send mail to players. Tell whoever runs it.</source>
        <translation>El servidor no está configurado para enviar correo a los jugadores. Avisa a quien lo administra.</translation>
    </message>
    <message>
        <source>This server is not taking new accounts.</source>
        <translation>Este servidor no admite cuentas nuevas.</translation>
    </message>
    <message>
        <source>The server asks for a CAPTCHA, which LevelCrafter cannot show. Tell whoever runs it.</source>
        <translation>El servidor pide un CAPTCHA, que LevelCrafter no puede mostrar. Avisa a quien lo administra.</translation>
    </message>
    <message>
        <source>This account has been banned from the server.</source>
        <translation>Esta cuenta ha sido expulsada del servidor.</translation>
    </message>
    <message>
        <source>Too many emails have been sent. Wait a while before asking for another.</source>
        <translation>Se han enviado demasiados correos. Espera un poco antes de pedir otro.</translation>
    </message>
    <message>
        <source>The server no longer accepts your sign-in. Log in again.</source>
        <translation>El servidor ya no acepta tu sesión. Vuelve a iniciarla.</translation>
    </message>
    <message>
        <source>Your sign-in has ended. Log in again.</source>
        <translation>Tu sesión ha terminado. Vuelve a iniciarla.</translation>
    </message>
    <message>
        <source>This account has been deleted.</source>
        <translation>Esta cuenta ha sido eliminada.</translation>
    </message>
    <message>
        <source>The run is too long for the server, which takes up to 10 minutes of play.</source>
        <translation>La partida es demasiado larga para el servidor, que admite hasta 10 minutos de juego.</translation>
    </message>
    <message>
        <source>The server is not set up for this version of LevelCrafter. Tell whoever runs it.</source>
        <translation>El servidor no está configurado para esta versión de LevelCrafter. Avisa a quien lo administra.</translation>
    </message>
    <message>
        <source>The server took too long over this. Try again later.</source>
        <translation>El servidor tardó demasiado. Inténtalo más tarde.</translation>
    </message>
    <message>
        <source>That was too many in a short time. Wait a while and try again.</source>
        <translation>Han sido demasiados en poco tiempo. Espera un poco y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>This is too large for the server.</source>
        <translation>Esto es demasiado grande para el servidor.</translation>
    </message>
    <message>
        <source>Log in to do this.</source>
        <translation>Inicia sesión para hacer esto.</translation>
    </message>
    <message>
        <source>The server does not allow your account to do this.</source>
        <translation>El servidor no permite que tu cuenta haga esto.</translation>
    </message>
    <message>
        <source>The server does not accept the key that is given in Settings.</source>
        <translation>El servidor no acepta la clave indicada en Ajustes.</translation>
    </message>
    <message>
        <source>The server does not accept the key or your sign-in.</source>
        <translation>El servidor no acepta la clave o tu sesión.</translation>
    </message>
    <message>
        <source>The server is paused. Tell whoever runs it.</source>
        <translation>El servidor está en pausa. Avisa a quien lo administra.</translation>
    </message>
    <message>
        <source>The server is having trouble (%1). Try again later.</source>
        <translation>El servidor tiene problemas (%1). Inténtalo más tarde.</translation>
    </message>
    <message>
        <source>The server refused: %1</source>
        <translation>El servidor lo rechazó: %1</translation>
    </message>
    <message>
        <source>What answered is not a LevelCrafter server (%1). Check the address, and your network.</source>
        <translation>Lo que respondió no es un servidor de LevelCrafter (%1). Revisa la dirección y tu red.</translation>
    </message>
    <message>
        <source>The server’s answer cannot be understood. LevelCrafter may need an update.</source>
        <translation>No se entiende la respuesta del servidor. Puede que haya que actualizar LevelCrafter.</translation>
    </message>
    <message>
        <source>No server is set. Choose one in Settings.</source>
        <translation>No hay ningún servidor configurado. Elige uno en Ajustes.</translation>
    </message>
    <message>
        <source>Another copy of LevelCrafter is renewing your sign-in. Try again.</source>
        <translation>Otra instancia de LevelCrafter está renovando tu sesión. Vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>No secure connection could be made to %1: %2</source>
        <translation>No se pudo establecer una conexión segura con %1: %2</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>Se perdió la conexión con %1.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check your network, and the server’s address.</source>
        <translation>No se puede contactar con %1. Revisa tu red y la dirección del servidor.</translation>
    </message>
    <message>
        <source>The server was changed or switched off.</source>
        <translation>El servidor se cambió o se desactivó.</translation>
    </message>
    <message>
        <source>The server’s answer is too large.</source>
        <translation>La respuesta del servidor es demasiado grande.</translation>
    </message>
    <message>
        <source>The server did not answer in time.</source>
        <translation>El servidor no respondió a tiempo.</translation>
    </message>
    <message>
        <source>It is larger than a server may send.</source>
        <translation>Supera el tamaño que un servidor puede enviar.</translation>
    </message>
    <message>
        <source>This level cannot be read. %1</source>
        <translation>No se puede leer este nivel. %1</translation>
    </message>
    <message>
        <source>What answered is not a LevelCrafter server. Check the address.</source>
        <translation>Lo que respondió no es un servidor de LevelCrafter. Revisa la dirección.</translation>
    </message>
    <message>
        <source>This server is for another version of LevelCrafter. One of the two needs an update.</source>
        <translation>Este servidor es para otra versión de LevelCrafter. Hay que actualizar uno de los dos.</translation>
    </message>
    <message>
        <source>This replay cannot be read. %1</source>
        <translation>No se puede leer esta repetición. %1</translation>
    </message>
    <message>
        <source>This replay does not win the score that it claims, so it is not shown.</source>
        <translation>Esta repetición no logra la puntuación que declara, así que no se muestra.</translation>
    </message>
    <message>
        <source>The server replayed the run, and it does not win.</source>
        <translation>El servidor reprodujo la partida y no gana.</translation>
    </message>
    <message>
        <source>Replaying the run takes more work than the server allows.</source>
        <translation>Reproducir la partida cuesta más trabajo del que permite el servidor.</translation>
    </message>
    <message>
        <source>This server is out of date: its operator must push the new migrations.</source>
        <translation>Este servidor está desactualizado: su operador debe aplicar las nuevas migraciones.</translation>
    </message>
    <message>
        <source>Waiting for the server to accept the new sign-in…</source>
        <translation>Esperando a que el servidor acepte el nuevo inicio de sesión…</translation>
    </message>
    <message>
        <source>A code was mailed a moment ago. Waiting until the server will send another…</source>
        <translation>Se envió un código hace un momento. Esperando a que el servidor envíe otro…</translation>
    </message>
    <message>
        <source>Many people on your network are logging in at once. Waiting for your turn…</source>
        <translation>Muchas personas de tu red están iniciando sesión a la vez. Esperando tu turno…</translation>
    </message>
    <message>
        <source>The server could not send the mail. Tell whoever runs it.</source>
        <translation>El servidor no pudo enviar el correo. Avisa a quien lo administra.</translation>
    </message>
    <message>
        <source>The server’s clocks disagree. Try again in a moment.</source>
        <translation>Los relojes del servidor no coinciden. Inténtalo de nuevo en un momento.</translation>
    </message>
    <message>
        <source>The server does not accept your sign-in just now. Try again later.</source>
        <translation>El servidor no acepta tu sesión en este momento. Inténtalo más tarde.</translation>
    </message>
    <message>
        <source>The server cannot store anything at the moment, perhaps because it is full. Tell whoever runs it.</source>
        <translation>El servidor no puede guardar nada en este momento, quizá porque está lleno. Avisa a quien lo administra.</translation>
    </message>
</context>
<context>
    <name>OwnAvatar</name>
    <message>
        <source>“%1” is over the limit of %2 MiB.</source>
        <translation>«%1» supera el límite de %2 MiB.</translation>
    </message>
    <message>
        <source>“%1” is over the limit of 64 megapixels.</source>
        <translation>«%1» supera el límite de 64 megapíxeles.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a picture: %2.</source>
        <translation>No se puede leer «%1» como imagen: %2.</translation>
    </message>
    <message>
        <source>The middle of “%1” is transparent, so the hero could not be seen.</source>
        <translation>El centro de «%1» es transparente, así que el héroe no se vería.</translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message>
        <source>This pack is no longer in the library.</source>
        <translation>Este paquete ya no está en la biblioteca.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Moves</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Monedas</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Retry (R)</source>
        <translation>Reintentar (R)</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Pause (P)</source>
        <translation>Pausa (P)</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Mute (M)</source>
        <translation>Silenciar (M)</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>El tablero</translation>
    </message>
    <message>
        <source>Vents</source>
        <translation>Conductos</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Reach the exit</source>
        <translation>Llega a la salida</translation>
    </message>
    <message>
        <source>Remember the bombs</source>
        <translation>Recuerda las bombas</translation>
    </message>
    <message>
        <source>Collect coins</source>
        <translation>Recoge monedas</translation>
    </message>
    <message>
        <source>Jump between vents</source>
        <translation>Salta entre conductos</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Level clear!</source>
        <translation>¡Nivel superado!</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>bombs show for %1 s</source>
        <translation>las bombas se ven %1 s</translation>
    </message>
    <message>
        <source>preview %1 s</source>
        <translation>vistazo de %1 s</translation>
    </message>
    <message>
        <source>Remember the bombs!</source>
        <translation>¡Recuerda las bombas!</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>¡Prepárate!</translation>
    </message>
    <message>
        <source>Tap to skip.</source>
        <translation>Toca para empezar ya.</translation>
    </message>
    <message>
        <source>Press a key to skip.</source>
        <translation>Pulsa una tecla para empezar ya.</translation>
    </message>
    <message>
        <source>Tap to try again.</source>
        <translation>Toca para reintentar.</translation>
    </message>
    <message>
        <source>Press a key to try again.</source>
        <translation>Pulsa una tecla para reintentar.</translation>
    </message>
    <message>
        <source>Swipe, drag the hero or use the pad</source>
        <translation>Desliza, arrastra al héroe o usa la cruceta</translation>
    </message>
    <message>
        <source>Jump to vent</source>
        <translation>Saltar al conducto</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>0: more</source>
        <translation>0: más</translation>
    </message>
    <message>
        <source>Exit reached</source>
        <translation>Salida alcanzada</translation>
    </message>
    <message>
        <source>Coins: %1 × 100</source>
        <translation>Monedas: %1 × 100</translation>
    </message>
    <message>
        <source>Moves: %1 × 5</source>
        <translation>Pasos: %1 × 5</translation>
    </message>
    <message>
        <source>Seconds: %1 × 2</source>
        <translation>Segundos: %1 × 2</translation>
    </message>
    <message>
        <source>Difficulty: %1</source>
        <translation>Dificultad: %1</translation>
    </message>
    <message>
        <source>Preview: %1 s</source>
        <translation>Vistazo: %1 s</translation>
    </message>
    <message>
        <source>This level needs a newer LevelCrafter.</source>
        <translation>Este nivel necesita un LevelCrafter más reciente.</translation>
    </message>
    <message>
        <source>This page is damaged, or this browser cannot run WebAssembly.</source>
        <translation>Esta página está dañada, o este navegador no puede ejecutar WebAssembly.</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>Red keys</source>
        <translation>Llaves rojas</translation>
    </message>
    <message>
        <source>Blue keys</source>
        <translation>Llaves azules</translation>
    </message>
    <message>
        <source>Green keys</source>
        <translation>Llaves verdes</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Undo (Z); hold to rewind</source>
        <translation>Deshacer (Z); mantén para rebobinar</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Redo (Y)</source>
        <translation>Rehacer (Y)</translation>
    </message>
    <message>
        <source>Push a crate onto every target</source>
        <translation>Empuja una caja a cada objetivo</translation>
    </message>
    <message>
        <source>Only crates fill pits</source>
        <translation>Solo las cajas tapan los fosos</translation>
    </message>
    <message>
        <source>Cracked floor holds once</source>
        <translation>El suelo agrietado aguanta una vez</translation>
    </message>
    <message>
        <source>A key opens one door of its colour</source>
        <translation>Una llave abre una puerta de su color</translation>
    </message>
    <message>
        <source>Opens with the last coin</source>
        <translation>Se abre con la última moneda</translation>
    </message>
    <message>
        <source>Plates hold gates open</source>
        <translation>Las placas mantienen abiertas las rejas</translation>
    </message>
    <message>
        <source>Switches raise and lower blocks</source>
        <translation>Los interruptores suben y bajan bloques</translation>
    </message>
    <message>
        <source>Ice keeps you sliding</source>
        <translation>En el hielo sigues resbalando</translation>
    </message>
    <message>
        <source>Belts carry you</source>
        <translation>Las cintas te llevan</translation>
    </message>
    <message>
        <source>Keep out of the beams</source>
        <translation>Evita los rayos</translation>
    </message>
    <message>
        <source>Wakes when you move</source>
        <translation>Despierta cuando te mueves</translation>
    </message>
    <message>
        <source>You undid a move on a level with hidden bombs, so this run is not ranked.</source>
        <translation>Deshiciste un paso en un nivel con bombas ocultas, así que esta partida no puntúa.</translation>
    </message>
    <message>
        <source>Arrows or WASD: move · Z: undo · R: retry</source>
        <translation>Flechas o WASD: moverse · Z: deshacer · R: reintentar</translation>
    </message>
    <message>
        <source>The clock waits for your next tap.</source>
        <translation>El reloj espera a tu próximo toque.</translation>
    </message>
    <message>
        <source>The clock waits for your next key.</source>
        <translation>El reloj espera a tu próxima tecla.</translation>
    </message>
    <message>
        <source>Undo, or retry.</source>
        <translation>Deshaz o reintenta.</translation>
    </message>
    <message>
        <source>Z: undo · R: retry</source>
        <translation>Z: deshacer · R: reintentar</translation>
    </message>
    <message>
        <source>Use Retry to start again.</source>
        <translation>Usa «Reintentar» para empezar de nuevo.</translation>
    </message>
    <message>
        <source>R: retry</source>
        <translation>R: reintentar</translation>
    </message>
    <message>
        <source>Undo, or tap to try again.</source>
        <translation>Deshaz, o toca para reintentar.</translation>
    </message>
    <message>
        <source>Z: undo · any other key: retry</source>
        <translation>Z: deshacer · otra tecla: reintentar</translation>
    </message>
    <message>
        <source>Puzzle solved</source>
        <translation>Puzle resuelto</translation>
    </message>
    <message>
        <source>Targets: %1 × 500</source>
        <translation>Objetivos: %1 × 500</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Help (H)</source>
        <translation>Ayuda (H)</translation>
    </message>
    <message>
        <source>LevelCrafter</source>
        <translation>LevelCrafter</translation>
    </message>
    <message>
        <source>See the ending</source>
        <translation>Ver el final</translation>
    </message>
    <message>
        <source>Community levels</source>
        <translation>Niveles de la comunidad</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Race a ghost</source>
        <translation>Competir con un fantasma</translation>
    </message>
    <message>
        <source>Open in LevelCrafter</source>
        <translation>Abrir en LevelCrafter</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Share your run</source>
        <translation>Comparte tu partida</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>Tu resultado</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Save replay</source>
        <translation>Guardar repetición</translation>
    </message>
    <message>
        <source>Paste a result, or open a replay file</source>
        <translation>Pega un resultado o abre un archivo de repetición</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Competir</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir un archivo</translation>
    </message>
    <message>
        <source>That run was made on another level, or another version of it.</source>
        <translation>Esa partida se jugó en otro nivel, o en otra versión de este.</translation>
    </message>
    <message>
        <source>This holds no result and no replay.</source>
        <translation>Esto no contiene ningún resultado ni repetición.</translation>
    </message>
    <message>
        <source>That is cut short or damaged. Copy all of it again.</source>
        <translation>Está incompleto o dañado. Vuelve a copiarlo entero.</translation>
    </message>
    <message>
        <source>That file is over the limit of 32 MiB.</source>
        <translation>Ese archivo supera el límite de 32 MiB.</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>récord %1</translation>
    </message>
    <message>
        <source>You race the ghost of %1.</source>
        <translation>Compites con el fantasma de %1.</translation>
    </message>
    <message>
        <source>A player</source>
        <translation>Alguien</translation>
    </message>
    <message>
        <source>Retry, pause, mute, help</source>
        <translation>Reintentar, pausa, silencio, ayuda</translation>
    </message>
    <message>
        <source>Retry, pause, help</source>
        <translation>Reintentar, pausa, ayuda</translation>
    </message>
    <message>
        <source>The buttons at the top</source>
        <translation>Los botones de arriba</translation>
    </message>
    <message>
        <source>Arrows and Enter</source>
        <translation>Flechas e Intro</translation>
    </message>
    <message>
        <source>Cross and A</source>
        <translation>Cruceta y A</translation>
    </message>
    <message>
        <source>Tap it</source>
        <translation>Tócalo</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Elige un nivel</translation>
    </message>
    <message>
        <source>Gold!</source>
        <translation>¡Oro!</translation>
    </message>
    <message>
        <source>Silver!</source>
        <translation>¡Plata!</translation>
    </message>
    <message>
        <source>Bronze!</source>
        <translation>¡Bronce!</translation>
    </message>
    <message>
        <source>A new best! It was %1.</source>
        <translation>¡Nuevo récord! Era %1.</translation>
    </message>
    <message>
        <source>Your best is %1.</source>
        <translation>Tu récord es %1.</translation>
    </message>
    <message>
        <source>You beat the ghost.</source>
        <translation>Venciste al fantasma.</translation>
    </message>
    <message>
        <source>The ghost made %1.</source>
        <translation>El fantasma logró %1.</translation>
    </message>
    <message>
        <source>LB: undo · Y: retry</source>
        <translation>LB: deshacer · Y: reintentar</translation>
    </message>
    <message>
        <source>Y: retry</source>
        <translation>Y: reintentar</translation>
    </message>
    <message>
        <source>%1 won “%2”: %3</source>
        <translation>%1 ganó «%2»: %3</translation>
    </message>
    <message>
        <source>Copied. Send it to the level&apos;s author, or to a friend.</source>
        <translation>Copiado. Envíalo a quien creó el nivel o a tus amistades.</translation>
    </message>
    <message>
        <source>The result is selected. Copy it from there.</source>
        <translation>El resultado está seleccionado. Cópialo desde ahí.</translation>
    </message>
    <message>
        <source>Beat the dragon to win</source>
        <translation>Vence al dragón para ganar</translation>
    </message>
    <message>
        <source>Walk into an enemy to strike it</source>
        <translation>Camina hacia un enemigo para golpearlo</translation>
    </message>
    <message>
        <source>Heals you when you are hurt</source>
        <translation>Te cura si tienes heridas</translation>
    </message>
    <message>
        <source>Gear makes every fight cheaper</source>
        <translation>El equipo abarata cada combate</translation>
    </message>
    <message>
        <source>Leads to its partner</source>
        <translation>Lleva a su pareja</translation>
    </message>
    <message>
        <source>Gives gear, and heals</source>
        <translation>Da equipo y cura</translation>
    </message>
    <message>
        <source>Trades health for strength</source>
        <translation>Cambia vida por fuerza</translation>
    </message>
    <message>
        <source>Wakes and follows</source>
        <translation>Despierta y te sigue</translation>
    </message>
    <message>
        <source>Shows only when you are next to it</source>
        <translation>Solo se ve cuando estás al lado</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>Hero&apos;s level</source>
        <translation>Nivel del héroe</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Daño</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Armadura</translation>
    </message>
    <message>
        <source>You ran out of health.</source>
        <translation>Te quedaste sin vida.</translation>
    </message>
    <message>
        <source>No free way leads on. Open a door or fight.</source>
        <translation>No queda camino libre. Abre una puerta o lucha.</translation>
    </message>
    <message>
        <source>This enemy has %1 of %2 health, and hits you for %3 to %4.</source>
        <translation>Este enemigo tiene %1 de %2 de vida y te quita de %3 a %4.</translation>
    </message>
    <message>
        <source>Experience: %1 of %2. A new level heals you.</source>
        <translation>Experiencia: %1 de %2. Subir de nivel te cura.</translation>
    </message>
    <message>
        <source>Arrows or WASD</source>
        <translation>Flechas o WASD</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Stick or cross</source>
        <translation>Palanca o cruceta</translation>
    </message>
    <message>
        <source>Tap where to go, swipe or use the pad</source>
        <translation>Toca el destino, desliza o usa la cruceta</translation>
    </message>
    <message>
        <source>The round button</source>
        <translation>El botón redondo</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Moverse</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Enemies beaten</source>
        <translation>Enemigos vencidos</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>You won every level. Thank you for playing!</source>
        <translation>Ganaste todos los niveles. ¡Gracias por jugar!</translation>
    </message>
    <message>
        <source>Levels won: %1 of %2</source>
        <translation>Niveles ganados: %1 de %2</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Maze %1×%1</source>
        <translation>Laberinto %1×%1</translation>
    </message>
    <message>
        <source>Throws you high</source>
        <translation>Te lanza muy alto</translation>
    </message>
    <message>
        <source>Jump up through it</source>
        <translation>Atraviésala saltando desde abajo</translation>
    </message>
    <message>
        <source>Falls soon after you step on it</source>
        <translation>Cae poco después de pisarlo</translation>
    </message>
    <message>
        <source>A run-up on ice makes a long jump</source>
        <translation>La carrerilla en hielo da un salto largo</translation>
    </message>
    <message>
        <source>Climb with Up and Down</source>
        <translation>Trepa con Arriba y Abajo</translation>
    </message>
    <message>
        <source>A death goes back here</source>
        <translation>Al morir vuelves aquí</translation>
    </message>
    <message>
        <source>Land on it to bounce</source>
        <translation>Cae encima para rebotar</translation>
    </message>
    <message>
        <source>A shot can be bounced on</source>
        <translation>Puedes rebotar en un proyectil</translation>
    </message>
    <message>
        <source>Kill on touch</source>
        <translation>Matan al tocarlos</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Quedan</translation>
    </message>
    <message>
        <source>Collected</source>
        <translation>Recogido</translation>
    </message>
    <message>
        <source>Lava burns.</source>
        <translation>La lava quema.</translation>
    </message>
    <message>
        <source>An enemy got you.</source>
        <translation>Te atrapó un enemigo.</translation>
    </message>
    <message>
        <source>You were crushed.</source>
        <translation>Te aplastaron.</translation>
    </message>
    <message>
        <source>You fell.</source>
        <translation>Te caíste.</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Se acabó el tiempo.</translation>
    </message>
    <message>
        <source>Spikes are sharp.</source>
        <translation>Los pinchos pinchan.</translation>
    </message>
    <message>
        <source>A shot got you.</source>
        <translation>Te alcanzó un proyectil.</translation>
    </message>
    <message>
        <source>Collect everything</source>
        <translation>Recogerlo todo</translation>
    </message>
    <message>
        <source>Reach the goal</source>
        <translation>Llega a la meta</translation>
    </message>
    <message>
        <source>Jump twice more in the air</source>
        <translation>Salta dos veces más en el aire</translation>
    </message>
    <message>
        <source>Space, ↑ or W</source>
        <translation>Espacio, ↑ o W</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Correr</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>Trepar</translation>
    </message>
    <message>
        <source>That was a bomb.</source>
        <translation>Eso era una bomba.</translation>
    </message>
    <message>
        <source>The monster got you.</source>
        <translation>Te atrapó el monstruo.</translation>
    </message>
    <message>
        <source>The saw got you.</source>
        <translation>Te alcanzó la sierra.</translation>
    </message>
    <message>
        <source>The fire got you.</source>
        <translation>Te alcanzó el fuego.</translation>
    </message>
    <message>
        <source>You fell into a pit.</source>
        <translation>Has caído en un foso.</translation>
    </message>
    <message>
        <source>The beam got you.</source>
        <translation>El rayo te ha alcanzado.</translation>
    </message>
    <message>
        <source>The chaser got you.</source>
        <translation>El perseguidor te ha atrapado.</translation>
    </message>
    <message>
        <source>A: vent 1 · X: renumber</source>
        <translation>A: conducto 1 · X: renumerar</translation>
    </message>
    <message>
        <source>The curved arrows</source>
        <translation>Las flechas curvas</translation>
    </message>
    <message>
        <source>Undo and redo; hold to rewind</source>
        <translation>Deshacer y rehacer; mantén para rebobinar</translation>
    </message>
    <message>
        <source>Lighter ground is where you have been.</source>
        <translation>El suelo más claro es por donde ya pasaste.</translation>
    </message>
    <message>
        <source>Reach the flag in the bottom right corner</source>
        <translation>Llega a la bandera de la esquina inferior derecha</translation>
    </message>
    <message>
        <source>Use the stick, or drag on the maze</source>
        <translation>Usa la palanca o arrastra sobre el laberinto</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>semilla %1</translation>
    </message>
    <message>
        <source>The community server does not answer. Try again later.</source>
        <translation>El servidor de la comunidad no responde. Inténtalo más tarde.</translation>
    </message>
    <message>
        <source>The community server says: %1</source>
        <translation>El servidor de la comunidad dice: %1</translation>
    </message>
    <message>
        <source>No level was found. Try other words.</source>
        <translation>No se encontró ningún nivel. Prueba con otras palabras.</translation>
    </message>
    <message>
        <source>Nobody is on the leaderboard yet.</source>
        <translation>Aún no hay nadie en la clasificación.</translation>
    </message>
    <message>
        <source>This player has no community server.</source>
        <translation>Este reproductor no tiene servidor de la comunidad.</translation>
    </message>
    <message>
        <source>This holds no share code.</source>
        <translation>Esto no contiene ningún código de nivel.</translation>
    </message>
    <message>
        <source>This level is not finished, or is damaged.</source>
        <translation>Este nivel está sin terminar o dañado.</translation>
    </message>
    <message>
        <source>Your nickname</source>
        <translation>Tu apodo</translation>
    </message>
    <message>
        <source>Your hero</source>
        <translation>Tu héroe</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Type another code</source>
        <translation>Escribir otro código</translation>
    </message>
    <message>
        <source>Change your hero</source>
        <translation>Cambia de héroe</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Your own level</source>
        <translation>Tu propio nivel</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>Your levels</source>
        <translation>Tus niveles</translation>
    </message>
    <message>
        <source>A win gives 50 to 100 points, by your place on that level.</source>
        <translation>Una victoria da de 50 a 100 puntos, según tu puesto en ese nivel.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>The level&apos;s name</source>
        <translation>El nombre del nivel</translation>
    </message>
    <message>
        <source>Undo (Z)</source>
        <translation>Deshacer (Z)</translation>
    </message>
    <message>
        <source>Size and drafts</source>
        <translation>Tamaño y borradores</translation>
    </message>
    <message>
        <source>The board. Arrows move, Space paints, Delete erases.</source>
        <translation>El tablero. Las flechas mueven, Espacio pinta y Supr borra.</translation>
    </message>
    <message>
        <source>Show the route</source>
        <translation>Mostrar la ruta</translation>
    </message>
    <message>
        <source>Show the route (R)</source>
        <translation>Mostrar la ruta (R)</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>More tiles</source>
        <translation>Más piezas</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Erase (E, or the right button)</source>
        <translation>Borrar (E o el botón derecho)</translation>
    </message>
    <message>
        <source>Play (P)</source>
        <translation>Jugar (P)</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>Más estrecho</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>Más ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Más bajo</translation>
    </message>
    <message>
        <source>Taller</source>
        <translation>Más alto</translation>
    </message>
    <message>
        <source>Seconds to see the bombs</source>
        <translation>Segundos para ver las bombas</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Más corto</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Más largo</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Vaciar el tablero</translation>
    </message>
    <message>
        <source>Your drafts</source>
        <translation>Tus borradores</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Nuevo nivel</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Paste a share code, a link or a race invitation</source>
        <translation>Pega un código de nivel, un enlace o una invitación a una carrera</translation>
    </message>
    <message>
        <source>Join the race</source>
        <translation>Unirse a la carrera</translation>
    </message>
    <message>
        <source>Nickname</source>
        <translation>Apodo</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Invitación</translation>
    </message>
    <message>
        <source>Smaller maze</source>
        <translation>Laberinto más pequeño</translation>
    </message>
    <message>
        <source>Larger maze</source>
        <translation>Laberinto más grande</translation>
    </message>
    <message>
        <source>Start the race</source>
        <translation>Empezar la carrera</translation>
    </message>
    <message>
        <source>Back to the maze</source>
        <translation>Volver al laberinto</translation>
    </message>
    <message>
        <source>Leave the race</source>
        <translation>Dejar la carrera</translation>
    </message>
    <message>
        <source>Name a room. Everyone who types the same name races together.</source>
        <translation>Ponle nombre a una sala. Quienes escriban el mismo nombre corren juntos.</translation>
    </message>
    <message>
        <source>Share your level</source>
        <translation>Comparte tu nivel</translation>
    </message>
    <message>
        <source>The whole level is in this link. The studio opens it too.</source>
        <translation>Todo el nivel está en este enlace. El estudio también lo abre.</translation>
    </message>
    <message>
        <source>The link</source>
        <translation>El enlace</translation>
    </message>
    <message>
        <source>Join this race?</source>
        <translation>¿Unirte a esta carrera?</translation>
    </message>
    <message>
        <source>That server will see your nickname and your network address.</source>
        <translation>Ese servidor verá tu apodo y tu dirección de red.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Make a puzzle</source>
        <translation>Crear un puzle</translation>
    </message>
    <message>
        <source>Remix</source>
        <translation>Remezclar</translation>
    </message>
    <message>
        <source>The host is busy. Try again in a moment.</source>
        <translation>El anfitrión está ocupado. Inténtalo en un momento.</translation>
    </message>
    <message>
        <source>The host does not answer. Check that you are on the club&apos;s network.</source>
        <translation>El anfitrión no responde. Comprueba que estás en la red del club.</translation>
    </message>
    <message>
        <source>This club has closed, or has another code now.</source>
        <translation>Este club ha cerrado o ahora tiene otro código.</translation>
    </message>
    <message>
        <source>Open the club at the address that the host shows.</source>
        <translation>Abre el club en la dirección que muestra el anfitrión.</translation>
    </message>
    <message>
        <source>Type a nickname first.</source>
        <translation>Escribe primero un apodo.</translation>
    </message>
    <message>
        <source>The host has no record of you any more. Join again.</source>
        <translation>El anfitrión ya no tiene tus datos. Únete de nuevo.</translation>
    </message>
    <message>
        <source>The host has removed you from this club.</source>
        <translation>El anfitrión te ha sacado de este club.</translation>
    </message>
    <message>
        <source>The host has locked this club, so nobody new can join.</source>
        <translation>El anfitrión ha bloqueado el club y nadie nuevo puede unirse.</translation>
    </message>
    <message>
        <source>This club is full.</source>
        <translation>Este club está lleno.</translation>
    </message>
    <message>
        <source>This level is no longer in the club&apos;s pack.</source>
        <translation>Este nivel ya no está en el paquete del club.</translation>
    </message>
    <message>
        <source>This board is in the pack already, or has been handed in.</source>
        <translation>Este tablero ya está en el paquete o ya se ha entregado.</translation>
    </message>
    <message>
        <source>You have handed in as many levels as you can for now.</source>
        <translation>Por ahora no puedes entregar más niveles.</translation>
    </message>
    <message>
        <source>You have sent as many runs as a club keeps.</source>
        <translation>Has enviado todas las partidas que guarda un club.</translation>
    </message>
    <message>
        <source>This is too large to send.</source>
        <translation>Esto es demasiado grande para enviarlo.</translation>
    </message>
    <message>
        <source>Win your level before you hand it in.</source>
        <translation>Gana tu nivel antes de entregarlo.</translation>
    </message>
    <message>
        <source>The host refused this: %1</source>
        <translation>El anfitrión no lo ha admitido: %1</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>%1 to send</source>
        <translation>%1 por enviar</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Round result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>The host has not opened the race.</source>
        <translation>La carrera aún no está abierta.</translation>
    </message>
    <message>
        <source>New level: %1</source>
        <translation>Nuevo nivel: %1</translation>
    </message>
    <message>
        <source>Your nickname is now %1</source>
        <translation>Ahora tu apodo es %1</translation>
    </message>
    <message>
        <source>The race is open!</source>
        <translation>¡La carrera está abierta!</translation>
    </message>
    <message>
        <source>The race is closed.</source>
        <translation>La carrera está cerrada.</translation>
    </message>
    <message>
        <source>Kept until the host is back.</source>
        <translation>Guardado hasta que vuelva el anfitrión.</translation>
    </message>
    <message>
        <source>Handed in. Thank you!</source>
        <translation>Entregado. ¡Gracias!</translation>
    </message>
    <message>
        <source>Accepted! It is in the club&apos;s pack.</source>
        <translation>¡Aceptado! Está en el paquete del club.</translation>
    </message>
    <message>
        <source>Declined. Change it, and hand it in again.</source>
        <translation>Rechazado. Cámbialo y entrégalo de nuevo.</translation>
    </message>
    <message>
        <source>Declined: %1</source>
        <translation>Rechazado: %1</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>Aceptado: %1</translation>
    </message>
    <message>
        <source>Place %1 · %2 points</source>
        <translation>Puesto %1 · %2 puntos</translation>
    </message>
    <message>
        <source>Win a level to get points</source>
        <translation>Gana para sumar puntos</translation>
    </message>
    <message>
        <source>%1 here</source>
        <translation>%1 aquí</translation>
    </message>
    <message>
        <source>Open now!</source>
        <translation>¡Abierta!</translation>
    </message>
    <message>
        <source>Not open</source>
        <translation>Cerrada</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>You won every level!</source>
        <translation>¡Lo ganaste todo!</translation>
    </message>
    <message>
        <source>Now make your own</source>
        <translation>Crea el tuyo</translation>
    </message>
    <message>
        <source>Not sent yet</source>
        <translation>Aún sin enviar</translation>
    </message>
    <message>
        <source>With the host</source>
        <translation>Con el anfitrión</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptado</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Rechazado</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>No admitido</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Explorador</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Caballero</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Mago</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Astronaut</source>
        <translation>Astronauta</translation>
    </message>
    <message>
        <source>Ninja</source>
        <translation>Ninja</translation>
    </message>
    <message>
        <source>Join the club</source>
        <translation>Únete al club</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>No win yet. Be the first!</source>
        <translation>Nadie ha ganado aún.</translation>
    </message>
    <message>
        <source>Timed round!</source>
        <translation>¡Ronda con tiempo!</translation>
    </message>
    <message>
        <source>The round is over</source>
        <translation>Fin de la ronda</translation>
    </message>
    <message>
        <source>Your best win counts. Try as often as you like.</source>
        <translation>Cuenta tu mejor victoria. Prueba cuantas veces quieras.</translation>
    </message>
    <message>
        <source>No win this time.</source>
        <translation>Esta vez no has ganado.</translation>
    </message>
    <message>
        <source>Your place in the round: %1</source>
        <translation>Tu puesto en la ronda: %1</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Enviando…</translation>
    </message>
    <message>
        <source>Your place on this level: %1</source>
        <translation>Tu puesto en este nivel: %1</translation>
    </message>
    <message>
        <source>The host has your run.</source>
        <translation>El anfitrión tiene tu partida.</translation>
    </message>
    <message>
        <source>You have %1 drafts. Delete one first.</source>
        <translation>Tienes %1 borradores. Elimina uno primero.</translation>
    </message>
    <message>
        <source>From %1 to %2 cells a side.</source>
        <translation>De %1 a %2 casillas por lado.</translation>
    </message>
    <message>
        <source>My puzzle</source>
        <translation>Mi puzle</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Really?</source>
        <translation>¿Seguro?</translation>
    </message>
    <message>
        <source>This browser does not keep your draft. It lasts until the page closes.</source>
        <translation>Este navegador no guarda tu borrador. Dura hasta que se cierre la página.</translation>
    </message>
    <message>
        <source>First win this board yourself: press Play.</source>
        <translation>Primero gánalo tú: pulsa Jugar.</translation>
    </message>
    <message>
        <source>This editor takes boards of %1 to %2 cells a side. Open this level in LevelCrafter.</source>
        <translation>Este editor admite tableros de %1 a %2 casillas por lado. Abre este nivel en LevelCrafter.</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>No se puede ganar</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>No se sabe</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Se puede ganar</translation>
    </message>
    <message>
        <source>Winnable in 1 move</source>
        <translation>Se gana en 1 paso</translation>
    </message>
    <message>
        <source>Winnable in %1 moves</source>
        <translation>Se gana en %1 pasos</translation>
    </message>
    <message>
        <source>You have won it yourself.</source>
        <translation>Ya lo has ganado.</translation>
    </message>
    <message>
        <source>Now play it and win.</source>
        <translation>Ahora juégalo y gana.</translation>
    </message>
    <message>
        <source>The search ended without an answer. Win it yourself to prove it.</source>
        <translation>La búsqueda acabó sin respuesta. Gánalo tú para demostrarlo.</translation>
    </message>
    <message>
        <source>The first to the flag wins.</source>
        <translation>Gana quien llegue antes a la bandera.</translation>
    </message>
    <message>
        <source>Maze race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>The room is full, or locked.</source>
        <translation>La sala está llena o cerrada.</translation>
    </message>
    <message>
        <source>The server has no space for another room. Try again later.</source>
        <translation>El servidor no tiene sitio para otra sala. Inténtalo más tarde.</translation>
    </message>
    <message>
        <source>There is no such room. Ask the host for a new invitation.</source>
        <translation>Esa sala no existe. Pide una invitación nueva al anfitrión.</translation>
    </message>
    <message>
        <source>The server runs another version of the race.</source>
        <translation>El servidor usa otra versión de la carrera.</translation>
    </message>
    <message>
        <source>Your place was taken over from another window.</source>
        <translation>Tu puesto se ocupó desde otra ventana.</translation>
    </message>
    <message>
        <source>The host has left, so the race is over.</source>
        <translation>El anfitrión se ha ido, así que la carrera ha terminado.</translation>
    </message>
    <message>
        <source>The server was stopped, so the race is over.</source>
        <translation>El servidor se detuvo, así que la carrera ha terminado.</translation>
    </message>
    <message>
        <source>That is not an invitation. One looks like %1.</source>
        <translation>Eso no es una invitación. Una tiene esta forma: %1.</translation>
    </message>
    <message>
        <source>A secure page cannot reach a ws:// address. Ask the host for the address of their own page.</source>
        <translation>Una página segura no puede llegar a una dirección ws://. Pide al anfitrión la dirección de su propia página.</translation>
    </message>
    <message>
        <source>The race could not be reached. Check the invitation, and that you are on the host’s network.</source>
        <translation>No se pudo llegar a la carrera. Comprueba la invitación y que estés en la red del anfitrión.</translation>
    </message>
    <message>
        <source>What answered at that address is not a LevelCrafter race.</source>
        <translation>Lo que respondió en esa dirección no es una carrera de LevelCrafter.</translation>
    </message>
    <message>
        <source>The connection to the race was lost. The host may have gone.</source>
        <translation>Se perdió la conexión con la carrera. Puede que el anfitrión se haya ido.</translation>
    </message>
    <message>
        <source>The invitation is copied. Send it to the others.</source>
        <translation>Invitación copiada. Envíasela a los demás.</translation>
    </message>
    <message>
        <source>The next maze comes in %1 s.</source>
        <translation>El próximo laberinto llega en %1 s.</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Entrando…</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconectando…</translation>
    </message>
    <message>
        <source>Your place and your wins are kept for you.</source>
        <translation>Se te guardan el puesto y las victorias.</translation>
    </message>
    <message>
        <source>The race is over</source>
        <translation>La carrera ha terminado</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Could not join</source>
        <translation>No se pudo entrar</translation>
    </message>
    <message>
        <source>Waiting for %1 to start the race.</source>
        <translation>Esperando a que %1 empiece la carrera.</translation>
    </message>
    <message>
        <source>Waiting for the host.</source>
        <translation>Esperando al anfitrión.</translation>
    </message>
    <message>
        <source>Start when everyone is here.</source>
        <translation>Empieza cuando estén todos.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Sala de espera</translation>
    </message>
    <message>
        <source>The race goes on.</source>
        <translation>La carrera continúa.</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message>
        <source>Nobody reached the flag.</source>
        <translation>Nadie llegó a la bandera.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>At the flag in %1.</source>
        <translation>En la bandera en %1.</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>¡Ya!</translation>
    </message>
    <message>
        <source>The round ends in %1 s.</source>
        <translation>La ronda termina en %1 s.</translation>
    </message>
    <message>
        <source>A room’s name is 1 to 40 letters from A to Z, digits, hyphens and underscores.</source>
        <translation>El nombre de una sala tiene de 1 a 40 letras de la A a la Z, cifras, guiones y guiones bajos.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copiado.</translation>
    </message>
    <message>
        <source>The link is selected. Copy it from there.</source>
        <translation>El enlace está seleccionado. Cópialo desde ahí.</translation>
    </message>
    <message>
        <source>Your run began before the round, and will not count in it.</source>
        <translation>Tu partida empezó antes de la ronda y no contará en ella.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
</context>
<context>
    <name>PendingResults</name>
    <message>
        <source>What you played is safe, and goes into the library as soon as it can. %1</source>
        <translation>Lo que jugaste está a salvo y pasará a la biblioteca en cuanto se pueda. %1</translation>
    </message>
    <message>
        <source>What you played is not saved yet, and is lost if you quit before it is. %1 %2</source>
        <translation>Lo que jugaste aún no está guardado y se perderá si sales antes. %1 %2</translation>
    </message>
    <message>
        <source>This library has no folder.</source>
        <translation>Esta biblioteca no tiene carpeta.</translation>
    </message>
</context>
<context>
    <name>Platformer</name>
    <message>
        <source>The player has no room at the start. Leave two free cells, one above the other.</source>
        <translation>El jugador no cabe en el inicio. Deja dos casillas libres, una sobre otra.</translation>
    </message>
    <message>
        <source>There is no start. Place one.</source>
        <translation>No hay inicio. Coloca uno.</translation>
    </message>
    <message>
        <source>There are %1 starts. Keep one.</source>
        <translation>Hay %1 inicios. Deja uno.</translation>
    </message>
    <message>
        <source>Nothing wins. Place a goal, or turn on “Collect everything”.</source>
        <translation>No hay forma de ganar. Coloca una meta o activa «Recogerlo todo».</translation>
    </message>
    <message>
        <source>There is nothing to collect. Place a coin or a goal.</source>
        <translation>No hay nada que recoger. Coloca una moneda o una meta.</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4.</source>
        <translation>El tablero es de %1×%2, pero cada lado debe medir de %3 a %4.</translation>
    </message>
    <message numerus="yes">
        <source>The level has %n object(s) and moving thing(s), over the limit of %1.</source>
        <translation>
            <numerusform>El nivel tiene %n objeto o elemento móvil y supera el límite de %1.</numerusform>
            <numerusform>El nivel tiene %n objetos y elementos móviles y supera el límite de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level holds at most %1 background pictures.</source>
        <translation>Un nivel admite como máximo %1 imágenes de fondo.</translation>
    </message>
    <message>
        <source>A level holds at most %1 objects and moving things.</source>
        <translation>Un nivel admite como máximo %1 objetos y elementos móviles.</translation>
    </message>
    <message>
        <source>“%1” must be an object, but is “%2”.</source>
        <translation>«%1» debe ser un objeto, pero es «%2».</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Falta «%1».</translation>
    </message>
    <message>
        <source>“%1” must be a number from %2 to %3, but is “%4”.</source>
        <translation>«%1» debe ser un número de %2 a %3, pero es «%4».</translation>
    </message>
    <message>
        <source>“%1” must be a colour such as 43520, 0x00AA00 or #00aa00, but is “%2”.</source>
        <translation>«%1» debe ser un color como 43520, 0x00AA00 o #00aa00, pero es «%2».</translation>
    </message>
    <message>
        <source>“%1” must be true or false, but is “%2”.</source>
        <translation>«%1» debe ser true o false, pero es «%2».</translation>
    </message>
    <message>
        <source>“%1” must be one of %2, but is “%3”.</source>
        <translation>«%1» debe ser uno de %2, pero es «%3».</translation>
    </message>
    <message>
        <source>“%1” must be a list, but is “%2”.</source>
        <translation>«%1» debe ser una lista, pero es «%2».</translation>
    </message>
    <message>
        <source>“%1” is over the limit of %2 points.</source>
        <translation>«%1» supera el límite de %2 puntos.</translation>
    </message>
    <message>
        <source>The collectible type “%1” is not known. It counts as protein.</source>
        <translation>El tipo de coleccionable «%1» es desconocido. Cuenta como proteína.</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Nube</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Mountain</source>
        <translation>Montaña</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>Arbusto</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roca</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Cristal</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Colinas</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>Montañas</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Cueva</translation>
    </message>
    <message>
        <source>None</source>
        <comment>scenery</comment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plataforma</translation>
    </message>
    <message>
        <source>A solid block of any size.</source>
        <translation>Un bloque sólido de cualquier tamaño.</translation>
    </message>
    <message>
        <source>A platform that carries the player. Drag its handles to shape its way.</source>
        <translation>Una plataforma que lleva al jugador. Arrastra sus tiradores para trazar su recorrido.</translation>
    </message>
    <message>
        <source>Protein</source>
        <translation>Proteína</translation>
    </message>
    <message>
        <source>Scores its value.</source>
        <translation>Suma su valor en puntos.</translation>
    </message>
    <message>
        <source>Dumbbell</source>
        <translation>Mancuerna</translation>
    </message>
    <message>
        <source>Scores, and makes athletic jumps a quarter higher for 8 seconds.</source>
        <translation>Da puntos y hace los saltos atléticos un cuarto más altos durante 8 segundos.</translation>
    </message>
    <message>
        <source>Badge</source>
        <translation>Insignia</translation>
    </message>
    <message>
        <source>An achievement that the player&apos;s profile keeps.</source>
        <translation>Un logro que queda en el perfil del jugador.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>The area that finishes the level.</source>
        <translation>La zona que termina el nivel.</translation>
    </message>
    <message>
        <source>Free start</source>
        <translation>Inicio libre</translation>
    </message>
    <message>
        <source>A start that is not bound to a cell. It replaces the start tile.</source>
        <translation>Un inicio que no está ligado a una casilla. Sustituye a la pieza de inicio.</translation>
    </message>
    <message>
        <source>A picture in the background.</source>
        <translation>Una imagen en el fondo.</translation>
    </message>
    <message>
        <source>The platformer has no object “%1”.</source>
        <translation>El juego de plataformas no tiene el objeto «%1».</translation>
    </message>
    <message>
        <source>A level has only one start and one goal.</source>
        <translation>Un nivel solo tiene un inicio y una meta.</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>Plataformas</translation>
    </message>
    <message>
        <source>Sky islands</source>
        <translation>Islas del cielo</translation>
    </message>
    <message>
        <source>Athletic physics: moving platforms, protein and a flag.</source>
        <translation>Física atlética: plataformas móviles, proteína y una bandera.</translation>
    </message>
    <message>
        <source>Lava cave</source>
        <translation>Cueva de lava</translation>
    </message>
    <message>
        <source>Classic physics: lava pits, and coins to take.</source>
        <translation>Física clásica: fosos de lava y monedas que recoger.</translation>
    </message>
    <message>
        <source>The platformer has no generator “%1”.</source>
        <translation>El juego de plataformas no tiene el generador «%1».</translation>
    </message>
    <message>
        <source>A generated level needs a board of at least %1×%2.</source>
        <translation>Un nivel generado necesita un tablero de al menos %1×%2.</translation>
    </message>
    <message>
        <source>%1 of %2 collected, %3 s</source>
        <translation>%1 de %2 recogidos, %3 s</translation>
    </message>
    <message>
        <source>Point at a place with room for the player to start from there.</source>
        <translation>Señala un lugar donde quepa el jugador para empezar desde ahí.</translation>
    </message>
    <message>
        <source>Input %1 is at tick %2, but the first tick is 1.</source>
        <translation>La entrada %1 está en el tic %2, pero el primer tic es el 1.</translation>
    </message>
    <message>
        <source>Input %1 is at tick %2, which is not after the input before it.</source>
        <translation>La entrada %1 está en el tic %2, que no es posterior a la entrada anterior.</translation>
    </message>
    <message>
        <source>Input %1, at tick %2, must hold only the keys L, R and J, each at most once.</source>
        <translation>La entrada %1, en el tic %2, solo puede contener las teclas L, R y J, cada una como máximo una vez.</translation>
    </message>
    <message>
        <source>The replay is longer than the 2 hours that a run may last.</source>
        <translation>La repetición dura más de las 2 horas que puede durar una partida.</translation>
    </message>
    <message>
        <source> px</source>
        <comment>pixels, after a number</comment>
        <translation> px</translation>
    </message>
    <message>
        <source>Collect everything</source>
        <translation>Recogerlo todo</translation>
    </message>
    <message>
        <source>Every coin and collectible must be taken. With a goal, that opens it.</source>
        <translation>Hay que recoger todas las monedas y coleccionables. Si hay meta, eso la abre.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Tiempo límite</translation>
    </message>
    <message>
        <source>Past it, the run is lost.</source>
        <translation>Al agotarse, la partida se pierde.</translation>
    </message>
    <message>
        <source> s</source>
        <comment>seconds, after a number</comment>
        <translation> s</translation>
    </message>
    <message>
        <source>None</source>
        <comment>time limit</comment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source> px/s</source>
        <comment>pixels a second, after a number</comment>
        <translation> px/s</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>How long it waits at each end.</source>
        <translation>Cuánto espera en cada extremo.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>What the profile calls this achievement.</source>
        <translation>Cómo se llama este logro en el perfil.</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Física</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Athletic</source>
        <translation>Atlético</translation>
    </message>
    <message>
        <source>Classic has one high jump and a wall all round. Athletic has a triple jump and a drop below.</source>
        <translation>Clásico tiene un salto alto y un muro alrededor. Atlético tiene un salto triple y un vacío debajo.</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Cielo</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Paisaje</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>Instrucción</translation>
    </message>
    <message>
        <source>Shown as the level starts.</source>
        <translation>Se muestra al empezar el nivel.</translation>
    </message>
    <message>
        <source>Centre x</source>
        <translation>Centro x</translation>
    </message>
    <message>
        <source>Centre y</source>
        <translation>Centro y</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Shuttle</source>
        <translation>Lanzadera</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Ascensor</translation>
    </message>
    <message>
        <source>Circling platform</source>
        <translation>Plataforma circular</translation>
    </message>
    <message>
        <source>Platform on a path</source>
        <translation>Plataforma con recorrido</translation>
    </message>
    <message>
        <source>The player dies on the first tick, whatever is pressed.</source>
        <translation>El jugador muere en el primer tic, se pulse lo que se pulse.</translation>
    </message>
    <message>
        <source>The search did not reach the goal.</source>
        <translation>La búsqueda no llegó a la meta.</translation>
    </message>
    <message numerus="yes">
        <source>The search did not reach %n thing(s) to collect.</source>
        <translation>
            <numerusform>La búsqueda no llegó a %n coleccionable.</numerusform>
            <numerusform>La búsqueda no llegó a %n coleccionables.</numerusform>
        </translation>
    </message>
    <message>
        <source>The best run found needs nearly all of the time limit.</source>
        <translation>La mejor partida encontrada necesita casi todo el tiempo límite.</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Aire</translation>
    </message>
    <message>
        <source>Open space.</source>
        <translation>Espacio libre.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Solid ground, wall or ceiling.</source>
        <translation>Suelo, pared o techo sólido.</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>Kills on touch.</source>
        <translation>Mata al tocarla.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Where the player begins, with a free cell above. Placing it moves the old one.</source>
        <translation>Donde empieza el jugador, con una casilla libre encima. Al colocarlo se mueve el anterior.</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>Worth 100 points.</source>
        <translation>Vale 100 puntos.</translation>
    </message>
    <message>
        <source>Lava, horizontal</source>
        <translation>Lava, horizontal</translation>
    </message>
    <message>
        <source>Sets off to the right and turns at walls.</source>
        <translation>Sale hacia la derecha y da la vuelta en los muros.</translation>
    </message>
    <message>
        <source>Lava, vertical</source>
        <translation>Lava, vertical</translation>
    </message>
    <message>
        <source>Sets off downward and turns at walls.</source>
        <translation>Sale hacia abajo y da la vuelta en los muros.</translation>
    </message>
    <message>
        <source>Lava, dripping</source>
        <translation>Lava, goteante</translation>
    </message>
    <message>
        <source>Falls until it meets a wall, then starts again.</source>
        <translation>Cae hasta dar con un muro y vuelve a empezar.</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monstruo</translation>
    </message>
    <message>
        <source>Walks toward the player and never falls. Land on its head to defeat it.</source>
        <translation>Camina hacia el jugador y nunca cae. Salta sobre su cabeza para vencerlo.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Start and goals</source>
        <translation>Inicio y metas</translation>
    </message>
    <message>
        <source>Dangers</source>
        <translation>Peligros</translation>
    </message>
    <message>
        <source>Take this danger away</source>
        <translation>Quita este peligro</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message numerus="yes">
        <source>Add %n stepping stone(s)</source>
        <translation>
            <numerusform>Añade %n piedra de paso</numerusform>
            <numerusform>Añade %n piedras de paso</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n spring(s)</source>
        <translation>
            <numerusform>Añade %n muelle</numerusform>
            <numerusform>Añade %n muelles</numerusform>
        </translation>
    </message>
    <message>
        <source>Make an opening</source>
        <translation>Abre un hueco</translation>
    </message>
    <message>
        <source>Keep only this start</source>
        <translation>Deja solo este inicio</translation>
    </message>
    <message>
        <source>Make room for the player</source>
        <translation>Haz sitio al jugador</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Empieza aquí</translation>
    </message>
    <message>
        <source>Add a coin here</source>
        <translation>Añade una moneda aquí</translation>
    </message>
    <message>
        <source>Put the goal here</source>
        <translation>Pon la meta aquí</translation>
    </message>
    <message>
        <source>Raise the time limit to %1 s</source>
        <translation>Sube el límite de tiempo a %1 s</translation>
    </message>
    <message>
        <source>Add a switch here</source>
        <translation>Añade un interruptor aquí</translation>
    </message>
    <message>
        <source>Add the missing key here</source>
        <translation>Añade aquí la llave que falta</translation>
    </message>
    <message>
        <source>Move what is out of reach</source>
        <translation>Mueve lo que está fuera de alcance</translation>
    </message>
    <message>
        <source>Let this platform go further</source>
        <translation>Haz que esta plataforma llegue más lejos</translation>
    </message>
    <message>
        <source>Widen this gap</source>
        <translation>Ensancha este hueco</translation>
    </message>
    <message>
        <source>Add spikes here</source>
        <translation>Añade pinchos aquí</translation>
    </message>
    <message>
        <source>Add lava here</source>
        <translation>Añade lava aquí</translation>
    </message>
    <message>
        <source>Add an enemy here</source>
        <translation>Añade un enemigo aquí</translation>
    </message>
    <message>
        <source>Add dripping lava here</source>
        <translation>Añade lava que gotea aquí</translation>
    </message>
    <message>
        <source>Add a hurdle here</source>
        <translation>Añade un obstáculo aquí</translation>
    </message>
    <message>
        <source>Take this checkpoint away</source>
        <translation>Quita este punto de control</translation>
    </message>
    <message>
        <source>Set the time limit to %1 s</source>
        <translation>Fija el límite de tiempo en %1 s</translation>
    </message>
    <message>
        <source>Narrow this gap</source>
        <translation>Estrecha este hueco</translation>
    </message>
    <message>
        <source>Make this ground firm</source>
        <translation>Haz firme este suelo</translation>
    </message>
    <message>
        <source>Add a checkpoint here</source>
        <translation>Añade un punto de control aquí</translation>
    </message>
    <message>
        <source>Take this coin away</source>
        <translation>Quita esta moneda</translation>
    </message>
    <message>
        <source>Turn on “Collect everything”</source>
        <translation>Activa «Recogerlo todo»</translation>
    </message>
    <message>
        <source>There is no red key, so no red door will open.</source>
        <translation>No hay ninguna llave roja, así que ninguna puerta roja se abrirá.</translation>
    </message>
    <message>
        <source>There is no blue key, so no blue door will open.</source>
        <translation>No hay ninguna llave azul, así que ninguna puerta azul se abrirá.</translation>
    </message>
    <message>
        <source>There is no green key, so no green door will open.</source>
        <translation>No hay ninguna llave verde, así que ninguna puerta verde se abrirá.</translation>
    </message>
    <message>
        <source>There is no switch, so no block will move.</source>
        <translation>No hay ningún interruptor, así que ningún bloque se moverá.</translation>
    </message>
    <message>
        <source>The last portal has no partner. Add another, or remove one.</source>
        <translation>El último portal no tiene pareja. Añade otro o quita uno.</translation>
    </message>
    <message>
        <source>The player cannot come out of a portal without a free cell above or below it.</source>
        <translation>El jugador no puede salir de un portal sin una casilla libre encima o debajo.</translation>
    </message>
    <message>
        <source>The player cannot stand at a checkpoint without a free cell above or below it.</source>
        <translation>El jugador no cabe en un punto de control sin una casilla libre encima o debajo.</translation>
    </message>
    <message>
        <source>A sign has no text. Select it and type one.</source>
        <translation>Un cartel no tiene texto. Selecciónalo y escribe uno.</translation>
    </message>
    <message>
        <source>A sign shows only its first %1 characters.</source>
        <translation>Un cartel solo muestra sus primeros %1 caracteres.</translation>
    </message>
    <message numerus="yes">
        <source>The file has %n sign(s) that cannot be shown. Each needs “x” and “y”, and a level holds at most %1.</source>
        <translation>
            <numerusform>El archivo tiene %n cartel que no se puede mostrar. Cada uno necesita «x» e «y», y un nivel admite como máximo %1.</numerusform>
            <numerusform>El archivo tiene %n carteles que no se pueden mostrar. Cada uno necesita «x» e «y», y un nivel admite como máximo %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level holds at most %1 signs.</source>
        <translation>Un nivel admite como máximo %1 carteles.</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Cartel</translation>
    </message>
    <message>
        <source>Shows its text when the player is near.</source>
        <translation>Muestra su texto cuando el jugador está cerca.</translation>
    </message>
    <message>
        <source>Gadgets</source>
        <translation>Artilugios</translation>
    </message>
    <message numerus="yes">
        <source>This wall is %n tile(s) high, and the highest jump is %1.</source>
        <translation>
            <numerusform>Esta pared mide %n casilla de alto, y el salto más alto llega a %1.</numerusform>
            <numerusform>Esta pared mide %n casillas de alto, y el salto más alto llega a %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This gap is %n tile(s), and the longest jump is %1.</source>
        <translation>
            <numerusform>Este hueco mide %n casilla, y el salto más largo llega a %1.</numerusform>
            <numerusform>Este hueco mide %n casillas, y el salto más largo llega a %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This gap is %n tile(s), and the player gets across %1 at most.</source>
        <translation>
            <numerusform>Este hueco mide %n casilla, y el jugador cruza %1 como mucho.</numerusform>
            <numerusform>Este hueco mide %n casillas, y el jugador cruza %1 como mucho.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is %n tile(s) past the last ground, and no jump gets there.</source>
        <translation>
            <numerusform>Esto está %n casilla más allá del último suelo, y ningún salto llega hasta ahí.</numerusform>
            <numerusform>Esto está %n casillas más allá del último suelo, y ningún salto llega hasta ahí.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is %n tile(s) above the ground, and the highest jump is %1.</source>
        <translation>
            <numerusform>Esto está a %n casilla del suelo, y el salto más alto llega a %1.</numerusform>
            <numerusform>Esto está a %n casillas del suelo, y el salto más alto llega a %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>These doors need more keys than the player can get: each uses one up.</source>
        <translation>Estas puertas necesitan más llaves de las que se pueden conseguir: cada una gasta una.</translation>
    </message>
    <message>
        <source>This door is in the way, and no key has its colour.</source>
        <translation>Esta puerta cierra el paso, y no hay ninguna llave de su color.</translation>
    </message>
    <message>
        <source>This door is in the way, and its key lies behind it.</source>
        <translation>Esta puerta cierra el paso, y su llave está detrás de ella.</translation>
    </message>
    <message>
        <source>This door is in the way, and its key cannot be reached.</source>
        <translation>Esta puerta cierra el paso, y su llave no se puede alcanzar.</translation>
    </message>
    <message>
        <source>These blocks never change over: no switch can be reached.</source>
        <translation>Estos bloques nunca cambian: no se puede alcanzar ningún interruptor.</translation>
    </message>
    <message>
        <source>These blocks never change over: the level has no switch.</source>
        <translation>Estos bloques nunca cambian: el nivel no tiene ningún interruptor.</translation>
    </message>
    <message>
        <source>There is no room to jump over this monster, or onto it.</source>
        <translation>No hay sitio para saltar por encima de este monstruo ni sobre él.</translation>
    </message>
    <message>
        <source>There is no room to get past this lava.</source>
        <translation>No hay sitio para esquivar esta lava.</translation>
    </message>
    <message>
        <source>The player can touch this, but dies before getting to the goal.</source>
        <translation>El jugador puede tocar esto, pero muere antes de llegar a la meta.</translation>
    </message>
    <message>
        <source>The player can touch either of these, but dies before getting to the other.</source>
        <translation>El jugador puede tocar cualquiera de los dos, pero muere antes de llegar al otro.</translation>
    </message>
    <message>
        <source>There is no way back out from this coin to the goal.</source>
        <translation>Desde esta moneda no hay forma de volver a la meta.</translation>
    </message>
    <message>
        <source>There is no way back out from here to the goal.</source>
        <translation>Desde aquí no hay forma de volver a la meta.</translation>
    </message>
    <message>
        <source>There is no way back out from either coin to the other.</source>
        <translation>Desde ninguna de las dos monedas hay forma de volver a la otra.</translation>
    </message>
    <message>
        <source>There is no way back out from either of these to the other.</source>
        <translation>Desde ninguno de los dos hay forma de volver al otro.</translation>
    </message>
    <message>
        <source>The time limit is %1 s, and no run wins that quickly.</source>
        <translation>El límite de tiempo es de %1 s, y ninguna partida se gana tan rápido.</translation>
    </message>
    <message>
        <source>The time limit is %1 s, and running this far takes at least %2 s.</source>
        <translation>El límite de tiempo es de %1 s, y correr tan lejos lleva al menos %2 s.</translation>
    </message>
    <message>
        <source>The player dies here, whatever is pressed.</source>
        <translation>El jugador muere aquí, se pulse lo que se pulse.</translation>
    </message>
    <message>
        <source>This opening is 1 tile high, and the player needs 2.</source>
        <translation>Esta abertura mide 1 casilla de alto, y el jugador necesita 2.</translation>
    </message>
    <message>
        <source>Every way there is walled off, or leads through lava or spikes.</source>
        <translation>Todos los caminos hasta ahí están tapiados o pasan por lava o pinchos.</translation>
    </message>
    <message>
        <source>The goal cannot be reached: it is closed off on every side.</source>
        <translation>No se puede alcanzar la meta: está cerrada por todos los lados.</translation>
    </message>
    <message>
        <source>This cannot be reached: it is closed off on every side.</source>
        <translation>Esto no se puede alcanzar: está cerrado por todos los lados.</translation>
    </message>
    <message>
        <source>The goal cannot be reached: no jump gets there.</source>
        <translation>No se puede alcanzar la meta: ningún salto llega hasta ahí.</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) to collect cannot be reached: no jump gets there.</source>
        <translation>
            <numerusform>No se puede alcanzar %n objeto: ningún salto llega hasta ahí.</numerusform>
            <numerusform>No se pueden alcanzar %n objetos: ningún salto llega hasta ahí.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ways to move</source>
        <translation>Formas de moverse</translation>
    </message>
    <message>
        <source>Keys and switches</source>
        <translation>Llaves e interruptores</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Muelle</translation>
    </message>
    <message>
        <source>Throws whatever lands on it over 9 tiles up.</source>
        <translation>Lanza a más de 9 casillas de altura lo que cae encima.</translation>
    </message>
    <message>
        <source>Ledge</source>
        <translation>Repisa</translation>
    </message>
    <message>
        <source>Solid only from above: the player jumps up through it.</source>
        <translation>Sólida solo por arriba: el jugador la atraviesa al saltar.</translation>
    </message>
    <message>
        <source>Crumbling block</source>
        <translation>Bloque frágil</translation>
    </message>
    <message>
        <source>Falls half a second after it is stood on or shot, and comes back later.</source>
        <translation>Cae medio segundo después de pisarlo o alcanzarlo, y vuelve más tarde.</translation>
    </message>
    <message>
        <source>Red key</source>
        <translation>Llave roja</translation>
    </message>
    <message>
        <source>Opens one door of its colour.</source>
        <translation>Abre una puerta de su color.</translation>
    </message>
    <message>
        <source>Blue key</source>
        <translation>Llave azul</translation>
    </message>
    <message>
        <source>Green key</source>
        <translation>Llave verde</translation>
    </message>
    <message>
        <source>Red door</source>
        <translation>Puerta roja</translation>
    </message>
    <message>
        <source>Opens when touched with a key of its colour. Door tiles that touch are one door.</source>
        <translation>Se abre al tocarla con una llave de su color. Las piezas de puerta que se tocan son una sola puerta.</translation>
    </message>
    <message>
        <source>Blue door</source>
        <translation>Puerta azul</translation>
    </message>
    <message>
        <source>Green door</source>
        <translation>Puerta verde</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Interruptor</translation>
    </message>
    <message>
        <source>Changes the blocks over each time that the player, a walker or a shot enters it.</source>
        <translation>Alterna los bloques cada vez que lo toca el jugador, un caminante o un proyectil.</translation>
    </message>
    <message>
        <source>Block, solid</source>
        <translation>Bloque sólido</translation>
    </message>
    <message>
        <source>Solid until a switch is entered.</source>
        <translation>Sólido hasta que se toca un interruptor.</translation>
    </message>
    <message>
        <source>Block, open</source>
        <translation>Bloque abierto</translation>
    </message>
    <message>
        <source>Open until a switch is entered.</source>
        <translation>Abierto hasta que se toca un interruptor.</translation>
    </message>
    <message>
        <source>Belt, left</source>
        <translation>Cinta, izquierda</translation>
    </message>
    <message>
        <source>Carries whatever stands on it. A jump keeps the speed.</source>
        <translation>Arrastra lo que tiene encima. Un salto conserva la velocidad.</translation>
    </message>
    <message>
        <source>Belt, right</source>
        <translation>Cinta, derecha</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>Slippery ground. A run-up on it makes a jump half as long again.</source>
        <translation>Suelo resbaladizo. Con carrerilla, el salto llega un 50 % más lejos.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Climbed with Up and Down. The player can stand on its top.</source>
        <translation>Se recorre con Arriba y Abajo. El jugador puede quedarse en lo alto.</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Pinchos</translation>
    </message>
    <message>
        <source>Kill on touch. They stand on the floor, ceiling or wall beside them.</source>
        <translation>Matan al tocarlos. Se apoyan en el suelo, el techo o la pared de al lado.</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Punto de control</translation>
    </message>
    <message>
        <source>A death goes back here, with all as it was. The clock runs on.</source>
        <translation>Al morir se vuelve aquí, con todo como estaba. El reloj sigue corriendo.</translation>
    </message>
    <message>
        <source>Cannon, left</source>
        <translation>Cañón, izquierda</translation>
    </message>
    <message>
        <source>Fires every 2 seconds. A shot can be bounced on, and flips switches.</source>
        <translation>Dispara cada 2 segundos. Se puede rebotar en un proyectil, que además activa interruptores.</translation>
    </message>
    <message>
        <source>Cannon, right</source>
        <translation>Cañón, derecha</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Caminante</translation>
    </message>
    <message>
        <source>Sets off to the left, and turns at walls and edges. Landing on it bounces the player.</source>
        <translation>Sale hacia la izquierda y gira en paredes y bordes. Al caerle encima, el jugador rebota.</translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation>Volador</translation>
    </message>
    <message>
        <source>Flies a wave, up to 3 tiles each way. Landing on it bounces the player.</source>
        <translation>Vuela en ondas, hasta 3 casillas a cada lado. Al caerle encima, el jugador rebota.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Leads to its partner and keeps the speed. Portals pair up in reading order.</source>
        <translation>Lleva a su pareja y conserva la velocidad. Los portales se emparejan en orden de lectura.</translation>
    </message>
    <message>
        <source>Input %1, at tick %2, must hold only the keys L, R, J, U and D, each at most once.</source>
        <translation>La entrada %1, en el tic %2, solo puede contener las teclas L, R, J, U y D, cada una como mucho una vez.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>What the sign says, in up to %1 characters.</source>
        <translation>Lo que dice el cartel, en %1 caracteres como máximo.</translation>
    </message>
    <message numerus="yes">
        <source>%n timed jump(s), the tightest within %1 s</source>
        <translation>
            <numerusform>%n salto de precisión, con %1 s de margen</numerusform>
            <numerusform>%n saltos de precisión, el más justo con %1 s de margen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n moving danger(s) on the way</source>
        <translation>
            <numerusform>%n peligro móvil en el camino</numerusform>
            <numerusform>%n peligros móviles en el camino</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) of lava or spikes</source>
        <translation>
            <numerusform>%n casilla de lava o pinchos</numerusform>
            <numerusform>%n casillas de lava o pinchos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mechanism(s) or bounce(s)</source>
        <translation>
            <numerusform>%n mecanismo o rebote</numerusform>
            <numerusform>%n mecanismos o rebotes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% of the time limit</source>
        <translation>%1 % del límite de tiempo</translation>
    </message>
    <message>
        <source>a run of %1 s</source>
        <translation>una partida de %1 s</translation>
    </message>
</context>
<context>
    <name>PlatformerReports</name>
    <message>
        <source>Coins</source>
        <translation>Monedas</translation>
    </message>
    <message>
        <source>Protein</source>
        <translation>Proteína</translation>
    </message>
    <message>
        <source>Dumbbells</source>
        <translation>Mancuernas</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Insignias</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Quedan</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln coin(s)</source>
        <translation>
            <numerusform>%Ln moneda</numerusform>
            <numerusform>%Ln monedas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tub(s) of protein</source>
        <translation>
            <numerusform>%Ln bote de proteína</numerusform>
            <numerusform>%Ln botes de proteína</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln dumbbell(s)</source>
        <translation>
            <numerusform>%Ln mancuerna</numerusform>
            <numerusform>%Ln mancuernas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln badge(s)</source>
        <translation>
            <numerusform>%Ln insignia</numerusform>
            <numerusform>%Ln insignias</numerusform>
        </translation>
    </message>
    <message>
        <source>Level finished</source>
        <translation>Nivel terminado</translation>
    </message>
    <message>
        <source>%L1 seconds</source>
        <translation>%L1 segundos</translation>
    </message>
    <message>
        <source>Collect every coin: %L1 to go.</source>
        <translation>Recoge todas las monedas. Por recoger: %L1.</translation>
    </message>
    <message>
        <source>Collect everything: %L1 to go.</source>
        <translation>Recógelo todo. Por recoger: %L1.</translation>
    </message>
    <message>
        <source>Reach the flag.</source>
        <translation>Llega a la bandera.</translation>
    </message>
    <message>
        <source>Collect everything to unlock the flag: %L1 to go.</source>
        <translation>Recógelo todo para desbloquear la bandera. Por recoger: %L1.</translation>
    </message>
    <message>
        <source>You touched lava.</source>
        <translation>Tocaste la lava.</translation>
    </message>
    <message>
        <source>A monster caught you. Land on its head instead.</source>
        <translation>Te atrapó un monstruo. Mejor salta sobre su cabeza.</translation>
    </message>
    <message>
        <source>A platform crushed you.</source>
        <translation>Te aplastó una plataforma.</translation>
    </message>
    <message>
        <source>You fell out of the level.</source>
        <translation>Te caíste del nivel.</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>Se agotó el tiempo.</translation>
    </message>
    <message>
        <source>Run with ← → or %1 %2. Jump with ↑, %3 or %4. The clock starts when you do.</source>
        <translation>Corre con ← → o %1 %2. Salta con ↑, %3 o %4. El reloj arranca contigo.</translation>
    </message>
    <message>
        <source>Run with ← → or %1 %2. Jump with ↑, %3 or %4, and twice more in the air. The clock starts when you do.</source>
        <translation>Corre con ← → o %1 %2. Salta con ↑, %3 o %4, y dos veces más en el aire. El reloj arranca contigo.</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Muertes</translation>
    </message>
    <message>
        <source>Reach the gateway.</source>
        <translation>Llega al pórtico.</translation>
    </message>
    <message>
        <source>Collect everything to unlock the gateway: %L1 to go.</source>
        <translation>Recógelo todo para abrir el pórtico. Por recoger: %L1.</translation>
    </message>
    <message>
        <source>You touched spikes.</source>
        <translation>Tocaste unos pinchos.</translation>
    </message>
    <message>
        <source>A shot hit you. Land on top of it instead.</source>
        <translation>Te alcanzó un proyectil. Mejor salta sobre él.</translation>
    </message>
    <message>
        <source>This door needs a red key.</source>
        <translation>Esta puerta necesita una llave roja.</translation>
    </message>
    <message>
        <source>This door needs a blue key.</source>
        <translation>Esta puerta necesita una llave azul.</translation>
    </message>
    <message>
        <source>This door needs a green key.</source>
        <translation>Esta puerta necesita una llave verde.</translation>
    </message>
    <message>
        <source>Push up or down to climb. Jump off with %1.</source>
        <translation>Pulsa arriba o abajo para trepar. Salta con %1.</translation>
    </message>
    <message>
        <source>Climb with ↑ ↓ or %1 %2. Jump off with %3.</source>
        <translation>Trepa con ↑ ↓ o %1 %2. Suéltate de un salto con %3.</translation>
    </message>
    <message>
        <source>Run with the d-pad or the left stick. Jump with %1. The clock starts when you do.</source>
        <translation>Corre con la cruceta o la palanca izquierda. Salta con %1. El reloj arranca contigo.</translation>
    </message>
    <message>
        <source>Run with the d-pad or the left stick. Jump with %1, and twice more in the air. The clock starts when you do.</source>
        <translation>Corre con la cruceta o la palanca izquierda. Salta con %1, y dos veces más en el aire. El reloj arranca contigo.</translation>
    </message>
</context>
<context>
    <name>Profiles</name>
    <message>
        <source>This profile is no longer in the library.</source>
        <translation>Este perfil ya no está en la biblioteca.</translation>
    </message>
    <message>
        <source>There is already a profile called “%1”.</source>
        <translation>Ya hay un perfil llamado «%1».</translation>
    </message>
    <message>
        <source>The only profile cannot be removed. Add another first.</source>
        <translation>No se puede quitar el único perfil. Añade otro primero.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>There is no start. Place one.</source>
        <translation>No hay inicio. Coloca uno.</translation>
    </message>
    <message>
        <source>There are %1 starts. Keep one.</source>
        <translation>Hay %1 inicios. Deja uno.</translation>
    </message>
    <message>
        <source>There is no exit. Place one.</source>
        <translation>No hay salida. Coloca una.</translation>
    </message>
    <message>
        <source>There are %1 exits. Keep one.</source>
        <translation>Hay %1 salidas. Deja una.</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4.</source>
        <translation>El tablero es de %1×%2, pero cada lado debe medir de %3 a %4.</translation>
    </message>
    <message>
        <source>The board is %1×%2, but “%3” needs %4×%4. Resize it or choose “%5”.</source>
        <translation>El tablero es de %1×%2, pero «%3» necesita %4×%4. Redimensiónalo o elige «%5».</translation>
    </message>
    <message>
        <source>This vent leads nowhere. Add another, or remove it.</source>
        <translation>Este conducto no lleva a ninguna parte. Añade otro o quítalo.</translation>
    </message>
    <message numerus="yes">
        <source>%n wait(s)</source>
        <translation>
            <numerusform>%n espera</numerusform>
            <numerusform>%n esperas</numerusform>
        </translation>
    </message>
    <message>
        <source>tightest gap %1 s</source>
        <translation>hueco más justo: %1 s</translation>
    </message>
    <message numerus="yes">
        <source>%n bomb(s) beside the route</source>
        <translation>
            <numerusform>%n bomba junto a la ruta</numerusform>
            <numerusform>%n bombas junto a la ruta</numerusform>
        </translation>
    </message>
    <message>
        <source>Patrols left and right, and kills on touch.</source>
        <translation>Patrulla de izquierda a derecha y mata al contacto.</translation>
    </message>
    <message>
        <source>Patrols up and down, and kills on touch.</source>
        <translation>Patrulla de arriba abajo y mata al contacto.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Open ground.</source>
        <translation>Terreno libre.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Stops the hero and turns dangers round.</source>
        <translation>Detiene al héroe y hace dar la vuelta a los peligros.</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>Worth 100 points, which pays for 20 moves.</source>
        <translation>Vale 100 puntos, que pagan 20 pasos.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Seen only during the preview, and deadly ever after.</source>
        <translation>Solo se ve durante el vistazo, y después sigue siendo mortal.</translation>
    </message>
    <message>
        <source>Vent</source>
        <translation>Conducto</translation>
    </message>
    <message>
        <source>A free jump to any other vent. Place at least two.</source>
        <translation>Un salto gratis a cualquier otro conducto. Coloca al menos dos.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Where the hero begins. Placing it moves the old one.</source>
        <translation>Donde empieza el héroe. Al colocarlo se mueve el anterior.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Monster, horizontal</source>
        <translation>Monstruo, horizontal</translation>
    </message>
    <message>
        <source>Monster, vertical</source>
        <translation>Monstruo, vertical</translation>
    </message>
    <message>
        <source>Saw, horizontal</source>
        <translation>Sierra, horizontal</translation>
    </message>
    <message>
        <source>Saw, vertical</source>
        <translation>Sierra, vertical</translation>
    </message>
    <message>
        <source>Fire, horizontal</source>
        <translation>Fuego, horizontal</translation>
    </message>
    <message>
        <source>Fire, vertical</source>
        <translation>Fuego, vertical</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Puzle</translation>
    </message>
    <message>
        <source>Bomb preview</source>
        <translation>Vistazo de bombas</translation>
    </message>
    <message>
        <source>How long the bombs are shown. A shorter look multiplies the score by more.</source>
        <translation>Cuánto tiempo se ven las bombas. Un vistazo más corto multiplica más la puntuación.</translation>
    </message>
    <message>
        <source> s</source>
        <comment>seconds, after a number</comment>
        <translation> s</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Básico</translation>
    </message>
    <message>
        <source>A room with a start, an exit and some coins.</source>
        <translation>Una sala con un inicio, una salida y algunas monedas.</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>One winding way from the start to the exit.</source>
        <translation>Un camino sinuoso del inicio a la salida.</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Sorpréndeme</translation>
    </message>
    <message>
        <source>A whole puzzle, proved winnable.</source>
        <translation>Un puzle completo, con victoria demostrada.</translation>
    </message>
    <message>
        <source>The puzzle has no generator “%1”.</source>
        <translation>El puzle no tiene el generador «%1».</translation>
    </message>
    <message>
        <source>A surprise needs a board from %1 to %2 a side.</source>
        <translation>Una sorpresa necesita un tablero de %1 a %2 por lado.</translation>
    </message>
    <message>
        <source>This seed gave no good puzzle at this size. Try another.</source>
        <translation>Esta semilla no dio un buen puzle de este tamaño. Prueba otra.</translation>
    </message>
    <message>
        <source>%1, %2, %3 s</source>
        <translation>%1, %2, %3 s</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n paso</numerusform>
            <numerusform>%n pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n moneda</numerusform>
            <numerusform>%n monedas</numerusform>
        </translation>
    </message>
    <message>
        <source>Input %1 is not U, D, L, R, or V with a column and a row.</source>
        <translation>La entrada %1 no es U, D, L, R ni V con una columna y una fila.</translation>
    </message>
    <message>
        <source>Input %1, at tick %2, is inside the preview, which ends at tick %3.</source>
        <translation>La entrada %1, en el tic %2, cae dentro del vistazo, que termina en el tic %3.</translation>
    </message>
    <message>
        <source>Input %1, at tick %2, does not come after the one before it, at tick %3.</source>
        <translation>La entrada %1, en el tic %2, no es posterior a la anterior, en el tic %3.</translation>
    </message>
    <message>
        <source>The replay is longer than the limit of 2 hours.</source>
        <translation>La repetición supera el límite de 2 horas.</translation>
    </message>
    <message>
        <source>Input %1, at tick %2, is not a jump from a vent to another vent.</source>
        <translation>La entrada %1, en el tic %2, no es un salto de un conducto a otro.</translation>
    </message>
    <message>
        <source>It can be won only faster than a person can move (5 moves a second).</source>
        <translation>Solo se puede ganar más rápido de lo que se mueve una persona (5 pasos por segundo).</translation>
    </message>
    <message>
        <source>The exit is walled off: walls or bombs close every way to it.</source>
        <translation>La salida está aislada: muros o bombas cierran todos los caminos.</translation>
    </message>
    <message>
        <source>The player is killed during the preview: a danger reaches the start.</source>
        <translation>El jugador muere durante el vistazo: un peligro llega al inicio.</translation>
    </message>
    <message>
        <source>There is never a gap in the moving dangers to get through.</source>
        <translation>Nunca hay un hueco por el que pasar entre los peligros móviles.</translation>
    </message>
    <message>
        <source>There is never a gap in time to win within the 2 hours that a run may last.</source>
        <translation>Ningún hueco llega a tiempo para ganar en las 2 horas que puede durar una partida.</translation>
    </message>
    <message>
        <source>“%1” must be a number, but is “%2”.</source>
        <translation>«%1» debe ser un número, pero es «%2».</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3, so %4 was read as %5.</source>
        <translation>«%1» debe ser un número entero de %2 a %3, así que %4 se leyó como %5.</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Puzle del día</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Start and goals</source>
        <translation>Inicio y metas</translation>
    </message>
    <message>
        <source>Dangers</source>
        <translation>Peligros</translation>
    </message>
    <message>
        <source>Every way was tried, and none reaches the exit.</source>
        <translation>Se probaron todos los caminos y ninguno llega a la salida.</translation>
    </message>
    <message numerus="yes">
        <source>There are more targets than crates. Add %n crate(s).</source>
        <translation>
            <numerusform>Hay más objetivos que cajas. Añade %n caja.</numerusform>
            <numerusform>Hay más objetivos que cajas. Añade %n cajas.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no plate, so no gate will open.</source>
        <translation>No hay ninguna placa, así que ninguna reja se abrirá.</translation>
    </message>
    <message>
        <source>There is no switch, so no block will move.</source>
        <translation>No hay ningún interruptor, así que ningún bloque se moverá.</translation>
    </message>
    <message>
        <source>There is no red key, so no red door will open.</source>
        <translation>No hay ninguna llave roja, así que ninguna puerta roja se abrirá.</translation>
    </message>
    <message>
        <source>There is no blue key, so no blue door will open.</source>
        <translation>No hay ninguna llave azul, así que ninguna puerta azul se abrirá.</translation>
    </message>
    <message>
        <source>There is no green key, so no green door will open.</source>
        <translation>No hay ninguna llave verde, así que ninguna puerta verde se abrirá.</translation>
    </message>
    <message>
        <source>There is no coin, so every coin door is open from the start.</source>
        <translation>No hay monedas, así que las puertas de monedas están abiertas desde el principio.</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Cajas</translation>
    </message>
    <message>
        <source>Pits</source>
        <translation>Fosos</translation>
    </message>
    <message>
        <source>Cracks</source>
        <translation>Grietas</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Llaves</translation>
    </message>
    <message>
        <source>Coin doors</source>
        <translation>Puertas de monedas</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>Belts</source>
        <translation>Cintas</translation>
    </message>
    <message>
        <source>Plates</source>
        <translation>Placas</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Interruptores</translation>
    </message>
    <message>
        <source>Lasers</source>
        <translation>Láseres</translation>
    </message>
    <message>
        <source>Chasers</source>
        <translation>Perseguidores</translation>
    </message>
    <message>
        <source>“%1” is not a mechanic. Use any of %2.</source>
        <translation>«%1» no es una mecánica. Elige entre %2.</translation>
    </message>
    <message>
        <source>Mechanics</source>
        <translation>Mecánicas</translation>
    </message>
    <message>
        <source>A proved puzzle that needs each of its mechanics.</source>
        <translation>Un puzle que se puede ganar y necesita cada una de sus mecánicas.</translation>
    </message>
    <message>
        <source>A puzzle from mechanics needs a board from %1 to %2 a side.</source>
        <translation>Un puzle de mecánicas necesita un tablero de %1 a %2 casillas de lado.</translation>
    </message>
    <message>
        <source>A %1×%2 board has room for %3 mechanics. Choose fewer, or a larger board.</source>
        <translation>En un tablero de %1×%2 caben %3 mecánicas. Elige menos o un tablero más grande.</translation>
    </message>
    <message>
        <source>Crates and pits</source>
        <translation>Cajas y fosos</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>Llaves y puertas</translation>
    </message>
    <message>
        <source>Plates and switches</source>
        <translation>Placas e interruptores</translation>
    </message>
    <message>
        <source>Ice and belts</source>
        <translation>Hielo y cintas</translation>
    </message>
    <message>
        <source>Reach it to win. It stays shut until every target has a crate.</source>
        <translation>Llega a ella para ganar. Sigue cerrada hasta que cada objetivo tenga su caja.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Is pushed, one at a time. Fills a pit, holds a plate and stops a beam.</source>
        <translation>Se empuja de una en una. Rellena fosos, pisa placas y tapa rayos.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Needs a crate. With no exit, a crate on every target wins.</source>
        <translation>Necesita una caja. Sin salida, se gana con una caja en cada objetivo.</translation>
    </message>
    <message>
        <source>Pit</source>
        <translation>Foso</translation>
    </message>
    <message>
        <source>Kills the hero. A crate fills it for good.</source>
        <translation>Mata al héroe. Una caja lo rellena para siempre.</translation>
    </message>
    <message>
        <source>Cracked floor</source>
        <translation>Suelo agrietado</translation>
    </message>
    <message>
        <source>Becomes a pit when the hero leaves it.</source>
        <translation>Se vuelve un foso cuando el héroe lo deja.</translation>
    </message>
    <message>
        <source>Red key</source>
        <translation>Llave roja</translation>
    </message>
    <message>
        <source>Opens one red door, and is used up.</source>
        <translation>Abre una puerta roja y se gasta.</translation>
    </message>
    <message>
        <source>Blue key</source>
        <translation>Llave azul</translation>
    </message>
    <message>
        <source>Opens one blue door, and is used up.</source>
        <translation>Abre una puerta azul y se gasta.</translation>
    </message>
    <message>
        <source>Green key</source>
        <translation>Llave verde</translation>
    </message>
    <message>
        <source>Opens one green door, and is used up.</source>
        <translation>Abre una puerta verde y se gasta.</translation>
    </message>
    <message>
        <source>Red door</source>
        <translation>Puerta roja</translation>
    </message>
    <message>
        <source>Solid until the hero opens it with a red key.</source>
        <translation>Cerrada hasta que el héroe la abre con una llave roja.</translation>
    </message>
    <message>
        <source>Blue door</source>
        <translation>Puerta azul</translation>
    </message>
    <message>
        <source>Solid until the hero opens it with a blue key.</source>
        <translation>Cerrada hasta que el héroe la abre con una llave azul.</translation>
    </message>
    <message>
        <source>Green door</source>
        <translation>Puerta verde</translation>
    </message>
    <message>
        <source>Solid until the hero opens it with a green key.</source>
        <translation>Cerrada hasta que el héroe la abre con una llave verde.</translation>
    </message>
    <message>
        <source>Coin door</source>
        <translation>Puerta de monedas</translation>
    </message>
    <message>
        <source>Solid until the last coin is taken.</source>
        <translation>Cerrada hasta que se recoge la última moneda.</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Placa</translation>
    </message>
    <message>
        <source>Opens every gate while the hero, a crate or a danger is on it.</source>
        <translation>Abre todas las rejas mientras la pisa el héroe, una caja o un peligro.</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Reja</translation>
    </message>
    <message>
        <source>Solid unless something is on a plate.</source>
        <translation>Cerrada mientras nada pise una placa.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Interruptor</translation>
    </message>
    <message>
        <source>Raised and lowered blocks change over when the hero or a crate enters it.</source>
        <translation>Los bloques subidos y bajados se alternan cuando entra el héroe o una caja.</translation>
    </message>
    <message>
        <source>Raised block</source>
        <translation>Bloque subido</translation>
    </message>
    <message>
        <source>Solid at first. Each switch that is entered lowers or raises it.</source>
        <translation>Sólido al principio. Cada interruptor pisado lo baja o lo sube.</translation>
    </message>
    <message>
        <source>Lowered block</source>
        <translation>Bloque bajado</translation>
    </message>
    <message>
        <source>Open at first. Each switch that is entered raises or lowers it.</source>
        <translation>Abierto al principio. Cada interruptor pisado lo sube o lo baja.</translation>
    </message>
    <message>
        <source>The hero and crates slide on until something stops them.</source>
        <translation>El héroe y las cajas resbalan hasta que algo los detiene.</translation>
    </message>
    <message>
        <source>Belt, up</source>
        <translation>Cinta, arriba</translation>
    </message>
    <message>
        <source>Carries the hero and crates upwards.</source>
        <translation>Lleva al héroe y las cajas hacia arriba.</translation>
    </message>
    <message>
        <source>Belt, down</source>
        <translation>Cinta, abajo</translation>
    </message>
    <message>
        <source>Carries the hero and crates downwards.</source>
        <translation>Lleva al héroe y las cajas hacia abajo.</translation>
    </message>
    <message>
        <source>Belt, left</source>
        <translation>Cinta, izquierda</translation>
    </message>
    <message>
        <source>Carries the hero and crates to the left.</source>
        <translation>Lleva al héroe y las cajas hacia la izquierda.</translation>
    </message>
    <message>
        <source>Belt, right</source>
        <translation>Cinta, derecha</translation>
    </message>
    <message>
        <source>Carries the hero and crates to the right.</source>
        <translation>Lleva al héroe y las cajas hacia la derecha.</translation>
    </message>
    <message>
        <source>Laser, up</source>
        <translation>Láser, arriba</translation>
    </message>
    <message>
        <source>Shines a deadly beam upwards. Crates and dangers block it.</source>
        <translation>Lanza un rayo mortal hacia arriba. Las cajas y los peligros lo tapan.</translation>
    </message>
    <message>
        <source>Laser, down</source>
        <translation>Láser, abajo</translation>
    </message>
    <message>
        <source>Shines a deadly beam downwards. Crates and dangers block it.</source>
        <translation>Lanza un rayo mortal hacia abajo. Las cajas y los peligros lo tapan.</translation>
    </message>
    <message>
        <source>Laser, left</source>
        <translation>Láser, izquierda</translation>
    </message>
    <message>
        <source>Shines a deadly beam to the left. Crates and dangers block it.</source>
        <translation>Lanza un rayo mortal hacia la izquierda. Las cajas y los peligros lo tapan.</translation>
    </message>
    <message>
        <source>Laser, right</source>
        <translation>Láser, derecha</translation>
    </message>
    <message>
        <source>Shines a deadly beam to the right. Crates and dangers block it.</source>
        <translation>Lanza un rayo mortal hacia la derecha. Las cajas y los peligros lo tapan.</translation>
    </message>
    <message>
        <source>Chaser</source>
        <translation>Perseguidor</translation>
    </message>
    <message>
        <source>Wakes with the first move, then steps straight toward the hero.</source>
        <translation>Despierta con el primer paso y luego va derecho hacia el héroe.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) of pushes</source>
        <translation>
            <numerusform>%n tramo de empujes</numerusform>
            <numerusform>%n tramos de empujes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slide(s) or mechanism(s)</source>
        <translation>
            <numerusform>%n deslizamiento o mecanismo</numerusform>
            <numerusform>%n deslizamientos o mecanismos</numerusform>
        </translation>
    </message>
    <message>
        <source>The player is killed during the preview: a beam reaches the start.</source>
        <translation>El jugador muere durante el vistazo: un rayo llega al inicio.</translation>
    </message>
    <message>
        <source>A door bars the way to the exit, and no key for it can be reached.</source>
        <translation>Una puerta cierra el paso a la salida y no se puede llegar a ninguna llave que la abra.</translation>
    </message>
    <message>
        <source>A coin door bars the way to the exit, and not every coin can be reached.</source>
        <translation>Una puerta de monedas cierra el paso a la salida y no se puede llegar a todas las monedas.</translation>
    </message>
    <message>
        <source>A gate bars the way to the exit, and nothing can hold a plate for it.</source>
        <translation>Una reja cierra el paso a la salida y nada puede mantener pisada una placa para abrirla.</translation>
    </message>
    <message>
        <source>A block bars the way to the exit, and no switch can be reached.</source>
        <translation>Un bloque cierra el paso a la salida y no se puede llegar a ningún interruptor.</translation>
    </message>
    <message>
        <source>A beam bars the way to the exit, and nothing can block it.</source>
        <translation>Un rayo cierra el paso a la salida y nada puede bloquearlo.</translation>
    </message>
    <message>
        <source>A pit or a bomb bars the way to the exit, and no crate can be pushed onto it.</source>
        <translation>Un foso o una bomba cierra el paso a la salida y no se puede empujar ninguna caja hasta allí.</translation>
    </message>
    <message>
        <source>A crate bars the way to the exit, and cannot be pushed aside.</source>
        <translation>Una caja cierra el paso a la salida y no se puede apartar.</translation>
    </message>
    <message>
        <source>Ice or belts carry the player past the way to the exit.</source>
        <translation>El hielo o las cintas hacen que el jugador se pase el camino a la salida.</translation>
    </message>
    <message>
        <source>Every way to the exit has more doors of one colour than there are keys.</source>
        <translation>Todos los caminos a la salida tienen más puertas de un color que llaves.</translation>
    </message>
    <message>
        <source>Every way to the exit has more pits or bombs than there are crates to spare.</source>
        <translation>Todos los caminos a la salida tienen más fosos o bombas que cajas de sobra.</translation>
    </message>
    <message>
        <source>The crates cannot each be pushed onto a target of their own.</source>
        <translation>No se puede empujar cada caja hasta un objetivo distinto.</translation>
    </message>
    <message>
        <source>A win would take longer than the 2 hours that a run may last.</source>
        <translation>Ganar llevaría más de las 2 horas que puede durar una partida.</translation>
    </message>
    <message>
        <source>Every way was tried, and none gets a crate onto every target.</source>
        <translation>Se probaron todos los caminos y ninguno pone una caja en cada objetivo.</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Lo básico</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Remove this wall</source>
        <translation>Quitar este muro</translation>
    </message>
    <message>
        <source>Remove “%1” here</source>
        <translation>Quitar «%1» de aquí</translation>
    </message>
    <message>
        <source>Add a wall here</source>
        <translation>Añade un muro aquí</translation>
    </message>
    <message>
        <source>Place the start here</source>
        <translation>Poner el inicio aquí</translation>
    </message>
    <message>
        <source>Place the exit here</source>
        <translation>Poner la salida aquí</translation>
    </message>
    <message>
        <source>Add “%1” here</source>
        <translation>Añadir «%1» aquí</translation>
    </message>
    <message>
        <source>Turn this into “%1”</source>
        <translation>Girar esto a «%1»</translation>
    </message>
    <message>
        <source>Replace this with “%1”</source>
        <translation>Sustituir esto por «%1»</translation>
    </message>
    <message>
        <source>Move the exit here</source>
        <translation>Mover la salida aquí</translation>
    </message>
    <message>
        <source>Move the start here</source>
        <translation>Mover el inicio aquí</translation>
    </message>
    <message>
        <source>Move “%1” here</source>
        <translation>Mover «%1» aquí</translation>
    </message>
    <message>
        <source>Keep only one start</source>
        <translation>Dejar un solo inicio</translation>
    </message>
    <message>
        <source>Add a line of walls here</source>
        <translation>Añadir una fila de muros aquí</translation>
    </message>
    <message>
        <source>Add a zigzag of walls here</source>
        <translation>Añadir muros en zigzag aquí</translation>
    </message>
    <message>
        <source>Add a coin door here, so that every coin is needed</source>
        <translation>Añadir aquí una puerta de monedas, para que hagan falta todas</translation>
    </message>
    <message>
        <source>Clear these %1 cells</source>
        <translation>Vaciar estas %1 casillas</translation>
    </message>
    <message>
        <source>Move these %1 crates</source>
        <translation>Mover estas %1 cajas</translation>
    </message>
    <message>
        <source>This crate can never be pushed.</source>
        <translation>Esta caja nunca se puede empujar.</translation>
    </message>
    <message>
        <source>These %1 crates can never be pushed.</source>
        <translation>Estas %1 cajas nunca se pueden empujar.</translation>
    </message>
    <message>
        <source>At most %1 of the %2 targets can be filled at once.</source>
        <translation>De los %2 objetivos se pueden ocupar como mucho %1 a la vez.</translation>
    </message>
    <message>
        <source>A door bars the way to the exit, and the player never gets to it with its key.</source>
        <translation>Una puerta cierra el paso a la salida y nunca se llega a ella con su llave.</translation>
    </message>
    <message>
        <source>A coin door bars the way to the exit, and the player never gets to it with every coin.</source>
        <translation>Una puerta de monedas cierra el paso a la salida y nunca se llega a ella con todas las monedas.</translation>
    </message>
    <message>
        <source>A gate bars the way to the exit, and is shut whenever the player gets to it.</source>
        <translation>Una reja cierra el paso a la salida y siempre está cerrada al llegar a ella.</translation>
    </message>
    <message>
        <source>A block bars the way to the exit, and is raised whenever the player gets to it.</source>
        <translation>Un bloque cierra el paso a la salida y siempre está subido al llegar a él.</translation>
    </message>
    <message>
        <source>Once every target is filled, the player can no longer get to the exit.</source>
        <translation>Con todos los objetivos ocupados, ya no se puede llegar a la salida.</translation>
    </message>
    <message>
        <source>A pit or a bomb bars the way to the exit, and the player never gets past it.</source>
        <translation>Un foso o una bomba cierra el paso a la salida y nunca se logra pasar.</translation>
    </message>
    <message>
        <source>A beam bars the way to the exit, and shines whenever the player gets to it.</source>
        <translation>Un rayo cierra el paso a la salida y siempre está activo al llegar a él.</translation>
    </message>
    <message>
        <source>To get to the exit, the player must push a crate here, where it bars the way.</source>
        <translation>Para llegar a la salida hay que empujar una caja hasta aquí, donde cierra el paso.</translation>
    </message>
    <message>
        <source>No crate can reach this target.</source>
        <translation>Ninguna caja puede llegar a este objetivo.</translation>
    </message>
    <message>
        <source>No crate can reach these %1 targets.</source>
        <translation>Ninguna caja puede llegar a estos %1 objetivos.</translation>
    </message>
    <message>
        <source>This crate can reach no target.</source>
        <translation>Esta caja no puede llegar a ningún objetivo.</translation>
    </message>
    <message>
        <source>These %1 crates can reach no target.</source>
        <translation>Estas %1 cajas no pueden llegar a ningún objetivo.</translation>
    </message>
</context>
<context>
    <name>PuzzleCommentary</name>
    <message>
        <source>That was a bomb.</source>
        <translation>Eso era una bomba.</translation>
    </message>
    <message>
        <source>The fire got you.</source>
        <translation>Te alcanzó el fuego.</translation>
    </message>
    <message>
        <source>The saw got you.</source>
        <translation>Te alcanzó la sierra.</translation>
    </message>
    <message>
        <source>The monster got you.</source>
        <translation>Te atrapó el monstruo.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Monedas</translation>
    </message>
    <message>
        <source>Remember the bombs: they fade in %1. %2 starts now.</source>
        <translation>Recuerda las bombas: se ocultan en %1. %2 empieza ya.</translation>
    </message>
    <message>
        <source>Get ready: %1. %2 starts now.</source>
        <translation>Prepárate: %1. %2 empieza ya.</translation>
    </message>
    <message>
        <source>Click a vent or press its number. Or choose with %1 and jump with %2.</source>
        <translation>Haz clic en un conducto o pulsa su número. O elige con %1 y salta con %2.</translation>
    </message>
    <message>
        <source>Press %1 or click the other vent to jump.</source>
        <translation>Pulsa %1 o haz clic en el otro conducto para saltar.</translation>
    </message>
    <message>
        <source>Reach the exit with the arrows or %1 %2 %3 %4, or drag the hero.</source>
        <translation>Llega a la salida con las flechas o %1 %2 %3 %4, o arrastra al héroe.</translation>
    </message>
    <message>
        <source>Exit reached</source>
        <translation>Salida alcanzada</translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n moneda</numerusform>
            <numerusform>%n monedas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n paso</numerusform>
            <numerusform>%n pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n segundo</numerusform>
            <numerusform>%n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Never below zero</source>
        <translation>Nunca bajo cero</translation>
    </message>
    <message>
        <source>Preview of %1 s</source>
        <translation>Vistazo de %1 s</translation>
    </message>
    <message>
        <source>You fell into a pit.</source>
        <translation>Has caído en un foso.</translation>
    </message>
    <message>
        <source>The beam got you.</source>
        <translation>El rayo te ha alcanzado.</translation>
    </message>
    <message>
        <source>The chaser got you.</source>
        <translation>El perseguidor te ha atrapado.</translation>
    </message>
    <message>
        <source>Push a crate onto every target, with the arrows or %1 %2 %3 %4.</source>
        <translation>Empuja una caja a cada objetivo, con las flechas o %1 %2 %3 %4.</translation>
    </message>
    <message>
        <source>A crate on every target opens the exit. Move with the arrows or %1 %2 %3 %4.</source>
        <translation>Una caja en cada objetivo abre la salida. Muévete con las flechas o %1 %2 %3 %4.</translation>
    </message>
    <message>
        <source>%1 takes a move back.</source>
        <translation>%1 deshace un paso.</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message numerus="yes">
        <source>%n target(s)</source>
        <translation>
            <numerusform>%n objetivo</numerusform>
            <numerusform>%n objetivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Reach the exit with the d-pad or the left stick.</source>
        <translation>Llega a la salida con la cruceta o la palanca izquierda.</translation>
    </message>
    <message>
        <source>Push a crate onto every target, with the d-pad or the left stick.</source>
        <translation>Empuja una caja a cada objetivo, con la cruceta o la palanca izquierda.</translation>
    </message>
    <message>
        <source>A crate on every target opens the exit. Move with the d-pad or the left stick.</source>
        <translation>Una caja en cada objetivo abre la salida. Muévete con la cruceta o la palanca izquierda.</translation>
    </message>
    <message>
        <source>Choose a vent with %1 and jump with %2.</source>
        <translation>Elige un conducto con %1 y salta con %2.</translation>
    </message>
    <message>
        <source>Press %1 to jump to the other vent.</source>
        <translation>Pulsa %1 para saltar al otro conducto.</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>Cannot listen on port %1 of %2: %3.</source>
        <translation>No se puede escuchar en el puerto %1 de %2: %3.</translation>
    </message>
    <message>
        <source>That is not an invitation. One looks like ws://192.168.1.20:%1/room.</source>
        <translation>Eso no es una invitación. Debe parecerse a ws://192.168.1.20:%1/sala.</translation>
    </message>
    <message>
        <source>The invitation is cut short: it must end with a slash and the room&apos;s name.</source>
        <translation>La invitación está incompleta: debe acabar con una barra y el nombre de la sala.</translation>
    </message>
    <message>
        <source>A room&apos;s name is 1 to 40 letters from A to Z, digits, hyphens and underscores.</source>
        <translation>El nombre de una sala tiene de 1 a 40 letras de la A a la Z, cifras, guiones y guiones bajos.</translation>
    </message>
    <message>
        <source>No race is being hosted.</source>
        <translation>No se está organizando ninguna carrera.</translation>
    </message>
    <message>
        <source>You left the race.</source>
        <translation>Has dejado la carrera.</translation>
    </message>
    <message numerus="yes">
        <source>The room is full: it holds %n player(s).</source>
        <translation>
            <numerusform>La sala está llena: admite %n jugador.</numerusform>
            <numerusform>La sala está llena: admite %n jugadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>The server has no space for another room. Try again later.</source>
        <translation>El servidor no tiene sitio para otra sala. Inténtalo más tarde.</translation>
    </message>
    <message>
        <source>There is no such room. Ask the host for a new invitation.</source>
        <translation>Esa sala no existe. Pide una invitación nueva al anfitrión.</translation>
    </message>
    <message>
        <source>The server runs another version of the race. Whichever LevelCrafter is older needs an update.</source>
        <translation>El servidor usa otra versión de la carrera. Hay que actualizar el LevelCrafter más antiguo.</translation>
    </message>
    <message>
        <source>The server could not understand a message, and closed the connection.</source>
        <translation>El servidor no entendió un mensaje y cerró la conexión.</translation>
    </message>
    <message>
        <source>A message was too large for the server, which closed the connection.</source>
        <translation>Un mensaje era demasiado grande para el servidor, que cerró la conexión.</translation>
    </message>
    <message>
        <source>Messages came too fast for the server, which closed the connection.</source>
        <translation>Los mensajes llegaron demasiado rápido al servidor, que cerró la conexión.</translation>
    </message>
    <message>
        <source>The connection could not keep up with the race.</source>
        <translation>La conexión no pudo seguir el ritmo de la carrera.</translation>
    </message>
    <message>
        <source>The server heard nothing for too long, and closed the connection.</source>
        <translation>El servidor pasó demasiado tiempo sin recibir nada y cerró la conexión.</translation>
    </message>
    <message>
        <source>Your place was taken over from another window.</source>
        <translation>Tu puesto se ocupó desde otra ventana.</translation>
    </message>
    <message>
        <source>The host has left, so the race is over.</source>
        <translation>El anfitrión se ha ido, así que la carrera ha terminado.</translation>
    </message>
    <message>
        <source>The server was stopped, so the race is over.</source>
        <translation>El servidor se detuvo, así que la carrera ha terminado.</translation>
    </message>
    <message>
        <source>The race could not be reached. Check the invitation, and that the host has opened the race to the network.</source>
        <translation>No se pudo contactar con la carrera. Revisa la invitación y que el anfitrión haya abierto la carrera a la red.</translation>
    </message>
    <message>
        <source>No secure connection could be made: the server&apos;s certificate is not trusted.</source>
        <translation>No se pudo establecer una conexión segura: el certificado del servidor no es de confianza.</translation>
    </message>
    <message>
        <source>What answered at that address is not a LevelCrafter race.</source>
        <translation>Lo que respondió en esa dirección no es una carrera de LevelCrafter.</translation>
    </message>
    <message>
        <source>The connection to the race was lost. The host may have gone.</source>
        <translation>Se perdió la conexión con la carrera. Puede que el anfitrión se haya ido.</translation>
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
        <translation>Las reglas rechazan la entrada %1, con el error %2.</translation>
    </message>
    <message>
        <source>This needs a newer LevelCrafter: it has rules %1, and this one has up to rules %2. Update LevelCrafter to open it.</source>
        <translation>Esto necesita un LevelCrafter más reciente: usa las reglas %1, y este llega hasta las reglas %2. Actualiza LevelCrafter para abrirlo.</translation>
    </message>
    <message>
        <source>The replay is of the game “%1”, but the level is of the game “%2”.</source>
        <translation>La repetición es del juego «%1», pero el nivel es del juego «%2».</translation>
    </message>
    <message>
        <source>The replay has rules %1, but the level has rules %2.</source>
        <translation>La repetición tiene las reglas %1, pero el nivel tiene las reglas %2.</translation>
    </message>
</context>
<context>
    <name>Runs</name>
    <message>
        <source>This run is no longer in the library.</source>
        <translation>Esta partida ya no está en la biblioteca.</translation>
    </message>
    <message>
        <source>The game saved on this level needs a newer LevelCrafter, and stays as it is.</source>
        <translation>La partida guardada de este nivel necesita un LevelCrafter más reciente, y se queda como está.</translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>Enter the project’s publishable key.</source>
        <translation>Escribe la clave pública (publishable key) del proyecto.</translation>
    </message>
    <message>
        <source>This is a secret key, which must never be given to players. Use the project’s publishable key.</source>
        <translation>Es una clave secreta, que nunca debe darse a los jugadores. Usa la clave pública (publishable key) del proyecto.</translation>
    </message>
    <message>
        <source>This is not a publishable key. One starts with “sb_publishable_” or “eyJ”.</source>
        <translation>No es una clave pública. Estas empiezan por «sb_publishable_» o «eyJ».</translation>
    </message>
    <message>
        <source>Enter the server’s address.</source>
        <translation>Escribe la dirección del servidor.</translation>
    </message>
    <message>
        <source>This is not a server’s address. One looks like https://example.supabase.co.</source>
        <translation>No es una dirección de servidor. Debe parecerse a https://example.supabase.co.</translation>
    </message>
    <message>
        <source>A server’s address cannot hold a name, a password, “?” or “#”.</source>
        <translation>La dirección de un servidor no puede contener un nombre, una contraseña, «?» ni «#».</translation>
    </message>
    <message>
        <source>The address must start with https://, or passwords would travel unprotected.</source>
        <translation>La dirección debe empezar por https://; si no, las contraseñas viajarían sin protección.</translation>
    </message>
    <message>
        <source>LEVELCRAFTER_SUPABASE_URL and LEVELCRAFTER_SUPABASE_KEY cannot be used. %1</source>
        <translation>No se pueden usar LEVELCRAFTER_SUPABASE_URL y LEVELCRAFTER_SUPABASE_KEY. %1</translation>
    </message>
    <message>
        <source>The operator has hidden this level.</source>
        <translation>Quien administra el servidor ha ocultado este nivel.</translation>
    </message>
    <message>
        <source>Give a reason of 1 to 500 characters.</source>
        <translation>Indica un motivo de 1 a 500 caracteres.</translation>
    </message>
    <message>
        <source>There is no such comment.</source>
        <translation>Ese comentario no existe.</translation>
    </message>
    <message>
        <source>You cannot block yourself.</source>
        <translation>No puedes bloquear tu propia cuenta.</translation>
    </message>
    <message>
        <source>There is no such player.</source>
        <translation>Ese jugador no existe.</translation>
    </message>
    <message>
        <source>You cannot rate your own level.</source>
        <translation>No puedes valorar tu propio nivel.</translation>
    </message>
    <message>
        <source>An account holds at most 200 drafts. Delete one first.</source>
        <translation>Una cuenta admite como máximo 200 borradores. Elimina uno primero.</translation>
    </message>
    <message>
        <source>There is no such draft in this account.</source>
        <translation>Ese borrador no existe en esta cuenta.</translation>
    </message>
    <message>
        <source>A comment has 1 to 1,000 characters, and no control characters.</source>
        <translation>Un comentario tiene de 1 a 1000 caracteres, y ninguno de control.</translation>
    </message>
    <message>
        <source>You cannot comment on this level.</source>
        <translation>No puedes comentar este nivel.</translation>
    </message>
    <message>
        <source>Only its writer and the level&apos;s author can delete a comment.</source>
        <translation>Solo quien escribió el comentario o creó el nivel puede eliminarlo.</translation>
    </message>
    <message>
        <source>The board is %1×%2, and a published one is at most %3 a side.</source>
        <translation>El tablero mide %1×%2, y uno publicado mide como máximo %3 por lado.</translation>
    </message>
    <message>
        <source>A published puzzle has at most 200 moving dangers.</source>
        <translation>Un puzle publicado tiene como máximo 200 peligros móviles.</translation>
    </message>
    <message>
        <source>A published level needs a name, without control characters.</source>
        <translation>Un nivel publicado necesita un nombre, sin caracteres de control.</translation>
    </message>
    <message>
        <source>A username has 1 to 24 characters, with no invisible ones and no outer or doubled spaces.</source>
        <translation>Un nombre de usuario tiene de 1 a 24 caracteres, sin invisibles ni espacios dobles o en los extremos.</translation>
    </message>
    <message>
        <source>That username is taken.</source>
        <translation>Ese nombre de usuario ya está en uso.</translation>
    </message>
    <message>
        <source>There is no such run.</source>
        <translation>Esa partida no existe.</translation>
    </message>
    <message>
        <source>The level has no such revision.</source>
        <translation>El nivel no tiene esa versión.</translation>
    </message>
    <message>
        <source>Win this level yourself to see how others did.</source>
        <translation>Gana este nivel para ver cómo lo hicieron los demás.</translation>
    </message>
    <message>
        <source>This account has been banned.</source>
        <translation>Esta cuenta ha sido expulsada.</translation>
    </message>
    <message>
        <source>There is no such level, or it is no longer published.</source>
        <translation>Ese nivel no existe o ya no está publicado.</translation>
    </message>
    <message>
        <source>That level is someone else&apos;s.</source>
        <translation>Ese nivel es de otra persona.</translation>
    </message>
    <message>
        <source>Password should be at least %1 characters.</source>
        <translation>Debe tener al menos %1 caracteres.</translation>
    </message>
    <message>
        <source>That comment was posted, and has since been deleted.</source>
        <translation>Ese comentario se publicó y después se eliminó.</translation>
    </message>
    <message>
        <source>The server needs a newer LevelCrafter for this: it has rules %1, and this uses rules %2.</source>
        <translation>El servidor necesita un LevelCrafter más reciente para esto: tiene las reglas %1, y esto usa las reglas %2.</translation>
    </message>
    <message>
        <source>Only a moderator can do this.</source>
        <translation>Solo un moderador puede hacer esto.</translation>
    </message>
    <message>
        <source>Only the operator can name, remove, ban or unban a moderator.</source>
        <translation>Solo el administrador puede nombrar, retirar, expulsar o readmitir a un moderador.</translation>
    </message>
    <message>
        <source>Its author has changed this level. Look at it again first.</source>
        <translation>Su autor ha cambiado este nivel. Vuelve a mirarlo primero.</translation>
    </message>
    <message>
        <source>What this was about has been deleted.</source>
        <translation>Aquello a lo que se refería se ha eliminado.</translation>
    </message>
    <message>
        <source>A later action has changed this. Undo that one instead.</source>
        <translation>Una acción posterior lo ha cambiado. Deshaz esa en su lugar.</translation>
    </message>
    <message>
        <source>To delete your account, log out, log in, and do it within 5 minutes.</source>
        <translation>Para eliminar tu cuenta, cierra la sesión, vuelve a iniciarla y hazlo antes de 5 minutos.</translation>
    </message>
    <message>
        <source>The server did not accept this level. Publish it again.</source>
        <translation>El servidor no aceptó este nivel. Vuelve a publicarlo.</translation>
    </message>
    <message>
        <source>The server could not finish replaying it.</source>
        <translation>El servidor no pudo terminar de reproducir la partida.</translation>
    </message>
</context>
<context>
    <name>SharedRuns</name>
    <message>
        <source>This run was made on a level that is not in your library, or that has been changed since. Open the page that it was played in, and paste the result again.</source>
        <translation>Esta partida se jugó en un nivel que no está en tu biblioteca o que cambió después. Abre la página en la que se jugó y vuelve a pegar el resultado.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>Scan it, or open</source>
        <translation>Escanéalo o abre</translation>
    </message>
    <message>
        <source>and type the room code</source>
        <translation>y escribe el código de sala</translation>
    </message>
    <message>
        <source>Open %1 and type the room code %2.</source>
        <translation>Abre %1 y escribe el código de sala %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln más</numerusform>
            <numerusform>%Ln más</numerusform>
        </translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>Aún sin ganar</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>y %Ln más</numerusform>
            <numerusform>y %Ln más</numerusform>
        </translation>
    </message>
    <message>
        <source>The level’s picture</source>
        <translation>La imagen del nivel</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>The theme is over the limit of %1 pictures.</source>
        <translation>El tema supera el límite de %1 imágenes.</translation>
    </message>
    <message>
        <source>The theme’s pictures are over the limit of %1 kB.</source>
        <translation>Las imágenes del tema superan el límite de %1 kB.</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Bosque</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Escarcha</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Brasa</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Caramelo</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Héroe</translation>
    </message>
    <message>
        <source>Hero, from the front</source>
        <translation>Héroe, de frente</translation>
    </message>
    <message>
        <source>Hero, from behind</source>
        <translation>Héroe, de espaldas</translation>
    </message>
    <message>
        <source>Hero, from the side</source>
        <translation>Héroe, de lado</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>%1, look %2</source>
        <translation>%1, aspecto %2</translation>
    </message>
    <message>
        <source>A sheet is made of cells of 16×16 pixels, and this picture is %1×%2. Export the sheet to see how it is laid out.</source>
        <translation>Una hoja se compone de casillas de 16×16 píxeles, y esta imagen mide %1×%2. Exporta la hoja para ver cómo se organiza.</translation>
    </message>
    <message>
        <source>The picture is over the limit of %1 pixels a side.</source>
        <translation>La imagen supera el límite de %1 píxeles por lado.</translation>
    </message>
    <message>
        <source>This is not a PNG picture that can be read. %1</source>
        <translation>No es una imagen PNG que se pueda leer. %1</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Paint: %1</source>
        <translation>Pintar: %1</translation>
    </message>
    <message>
        <source>Line: %1</source>
        <translation>Línea: %1</translation>
    </message>
    <message>
        <source>Rectangle: %1</source>
        <translation>Rectángulo: %1</translation>
    </message>
    <message>
        <source>Place: %1</source>
        <translation>Colocar: %1</translation>
    </message>
    <message>
        <source>Fill: %1</source>
        <translation>Rellenar: %1</translation>
    </message>
    <message>
        <source>Copy selection</source>
        <translation>Copiar la selección</translation>
    </message>
    <message>
        <source>Move selection</source>
        <translation>Mover la selección</translation>
    </message>
</context>
<context>
    <name>Validation</name>
    <message>
        <source>The search ended without an answer. Search longer, or win the level yourself to prove it.</source>
        <translation>La búsqueda terminó sin respuesta. Busca más tiempo o gana tú el nivel para demostrarlo.</translation>
    </message>
</context>
<context>
    <name>lc::AccountDialog</name>
    <message>
        <source>Your Account at %1</source>
        <translation>Tu cuenta en %1</translation>
    </message>
    <message>
        <source>Show or hide the password</source>
        <translation>Mostrar u ocultar la contraseña</translation>
    </message>
    <message>
        <source>&amp;Username</source>
        <translation>&amp;Usuario</translation>
    </message>
    <message>
        <source>&amp;Email</source>
        <translation>Co&amp;rreo</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>Có&amp;digo</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Contraseña</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>Iniciar sesión</translation>
    </message>
    <message>
        <source>An account lets you publish, rate, comment and be ranked.</source>
        <translation>Con una cuenta puedes publicar, valorar, comentar y entrar en las clasificaciones.</translation>
    </message>
    <message>
        <source>Forgot password</source>
        <translation>Olvidé la contraseña</translation>
    </message>
    <message>
        <source>Create an account</source>
        <translation>Crear una cuenta</translation>
    </message>
    <message>
        <source>Other players see your username, and never your email address.</source>
        <translation>Los demás ven tu nombre de usuario, nunca tu correo.</translation>
    </message>
    <message>
        <source>Create account</source>
        <translation>Crear cuenta</translation>
    </message>
    <message>
        <source>Check your mail</source>
        <translation>Mira tu correo</translation>
    </message>
    <message>
        <source>Enter the code that was sent to %1.</source>
        <translation>Escribe el código que se envió a %1.</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirmar</translation>
    </message>
    <message>
        <source>Send it again</source>
        <translation>Reenviar</translation>
    </message>
    <message>
        <source>Reset your password</source>
        <translation>Restablece tu contraseña</translation>
    </message>
    <message>
        <source>You will get a code by mail.</source>
        <translation>Recibirás un código por correo.</translation>
    </message>
    <message>
        <source>Send a code</source>
        <translation>Enviar un código</translation>
    </message>
    <message>
        <source>Choose a new password</source>
        <translation>Elige una contraseña nueva</translation>
    </message>
    <message>
        <source>If %1 has an account, a code is on its way there.</source>
        <translation>Si %1 tiene una cuenta, va un código de camino.</translation>
    </message>
    <message>
        <source>Set password</source>
        <translation>Guardar contraseña</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>Registrarse</translation>
    </message>
    <message>
        <source>Back to log in</source>
        <translation>Volver al inicio de sesión</translation>
    </message>
    <message>
        <source>A new code is on its way.</source>
        <translation>Va un código nuevo de camino.</translation>
    </message>
    <message>
        <source>Choose another username</source>
        <translation>Elige otro nombre de usuario</translation>
    </message>
    <message>
        <source>You are logged in, but the username that you asked for is taken. Until you choose another, you are “%1”.</source>
        <translation>Has iniciado sesión, pero el nombre de usuario que pediste está ocupado. Hasta que elijas otro, eres «%1».</translation>
    </message>
    <message>
        <source>Set username</source>
        <translation>Guardar nombre</translation>
    </message>
</context>
<context>
    <name>lc::AccountLists</name>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publicados</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>Borradores</translation>
    </message>
    <message>
        <source>Recent plays</source>
        <translation>Últimas partidas</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueados</translation>
    </message>
    <message>
        <source>Recent plays online</source>
        <translation>Últimas partidas en línea</translation>
    </message>
    <message>
        <source>My published levels</source>
        <translation>Mis niveles publicados</translation>
    </message>
    <message>
        <source>Open its page</source>
        <translation>Abrir su página</translation>
    </message>
    <message>
        <source>Nothing published yet</source>
        <translation>Aún no has publicado nada</translation>
    </message>
    <message>
        <source>In the editor, choose Share and then Publish.</source>
        <translation>En el editor, elige «Compartir» y luego «Publicar».</translation>
    </message>
    <message>
        <source>Drafts in my account</source>
        <translation>Borradores de mi cuenta</translation>
    </message>
    <message>
        <source>Open here</source>
        <translation>Abrir aquí</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>No drafts in your account</source>
        <translation>No hay borradores en tu cuenta</translation>
    </message>
    <message>
        <source>Share, Save to My Account keeps a level for your other computers.</source>
        <translation>«Compartir», «Guardar en mi cuenta» conserva un nivel para tus otros equipos.</translation>
    </message>
    <message>
        <source>Delete “%1” from your account for good? Copies on your computers stay.</source>
        <translation>¿Eliminar «%1» de tu cuenta para siempre? Las copias de tus equipos se conservan.</translation>
    </message>
    <message>
        <source>Delete the draft</source>
        <translation>Eliminar el borrador</translation>
    </message>
    <message>
        <source>Blocked players</source>
        <translation>Jugadores bloqueados</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Nobody is blocked</source>
        <translation>No hay nadie bloqueado</translation>
    </message>
    <message>
        <source>The menu of a level or a comment can block its author.</source>
        <translation>Desde el menú de un nivel o de un comentario puedes bloquear a su autor.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>A level that is gone</source>
        <translation>Un nivel que ya no existe</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Abandonada</translation>
    </message>
    <message>
        <source>Your runs on built-in and community levels will be here.</source>
        <translation>Aquí estarán tus partidas en los niveles incluidos y de la comunidad.</translation>
    </message>
</context>
<context>
    <name>lc::AccountPanel</name>
    <message>
        <source>Log in</source>
        <translation>Iniciar sesión</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>Registrarse</translation>
    </message>
    <message>
        <source>Connect to a server</source>
        <translation>Conectar a un servidor</translation>
    </message>
    <message>
        <source>Forget this account</source>
        <translation>Olvidar esta cuenta</translation>
    </message>
    <message>
        <source>Your name in the community</source>
        <translation>Tu nombre en la comunidad</translation>
    </message>
    <message>
        <source>More about this account</source>
        <translation>Más sobre esta cuenta</translation>
    </message>
    <message>
        <source>Log &amp;Out</source>
        <translation>&amp;Cerrar sesión</translation>
    </message>
    <message>
        <source>&amp;Delete My Account…</source>
        <translation>&amp;Eliminar mi cuenta…</translation>
    </message>
    <message>
        <source>No community yet</source>
        <translation>Aún no hay comunidad</translation>
    </message>
    <message>
        <source>Connect to a server to publish levels and be ranked with other players.</source>
        <translation>Conéctate a un servidor para publicar niveles y medirte con otros jugadores.</translation>
    </message>
    <message>
        <source>Logging in…</source>
        <translation>Iniciando sesión…</translation>
    </message>
    <message>
        <source>Log in again</source>
        <translation>Volver a entrar</translation>
    </message>
    <message>
        <source>Your runs are kept for %1, and are sent when you do.</source>
        <translation>Tus partidas se guardan para %1 y se enviarán cuando lo hagas.</translation>
    </message>
    <message>
        <source>You are not logged in</source>
        <translation>No has iniciado sesión</translation>
    </message>
    <message>
        <source>An account lets you publish, rate, comment and be ranked.</source>
        <translation>Con una cuenta puedes publicar, valorar, comentar y entrar en las clasificaciones.</translation>
    </message>
    <message>
        <source>%1. There is no keyring, so you stay logged in only until you quit.</source>
        <translation>%1. No hay llavero, así que la sesión solo dura hasta que salgas.</translation>
    </message>
    <message>
        <source>#%L1</source>
        <comment>place in a ranking</comment>
        <translation>n.º %L1</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>Global</translation>
    </message>
    <message>
        <source>Featured</source>
        <translation>Destacados</translation>
    </message>
    <message>
        <source>Whoever runs this community has banned this account.</source>
        <translation>Quien administra esta comunidad ha expulsado esta cuenta.</translation>
    </message>
    <message>
        <source>Your account is deleted.</source>
        <translation>Tu cuenta se ha eliminado.</translation>
    </message>
</context>
<context>
    <name>lc::AccountRequest</name>
    <message>
        <source>Stop waiting</source>
        <translation>Parar</translation>
    </message>
</context>
<context>
    <name>lc::AdviceButton</name>
    <message>
        <source>Apply: %1</source>
        <translation>Aplicar: %1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
</context>
<context>
    <name>lc::AdvicePanel</name>
    <message>
        <source>Improve this…</source>
        <translation>Mejorar…</translation>
    </message>
    <message>
        <source>Search for versions of this level with the length or the difficulty that you choose</source>
        <translation>Buscar versiones de este nivel con la duración o la dificultad que elijas</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Consejos</translation>
    </message>
</context>
<context>
    <name>lc::BadgeRow</name>
    <message>
        <source>Badges</source>
        <translation>Insignias</translation>
    </message>
    <message>
        <source>“%1”, earned in “%2”, %3</source>
        <translation>«%1», conseguida en «%2», %3</translation>
    </message>
</context>
<context>
    <name>lc::Banner</name>
    <message>
        <source>Close this message</source>
        <translation>Cerrar este mensaje</translation>
    </message>
</context>
<context>
    <name>lc::Canvas</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>O chooses an object and Space places it. N selects the next one, arrow keys move it, and Enter goes to its settings.</source>
        <translation>O elige un objeto y Espacio lo coloca. N selecciona el siguiente, las flechas lo mueven e Intro va a sus ajustes.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Arrow keys move, Space paints, a tile’s key chooses it, and Delete erases.</source>
        <translation>Las flechas mueven, Espacio pinta, la tecla de una pieza la elige y Supr borra.</translation>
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
        <translation>«%1» no contiene niveles.</translation>
    </message>
    <message>
        <source>End the club that is running, and host “%1”?</source>
        <translation>¿Terminar el club en curso y abrir «%1»?</translation>
    </message>
    <message>
        <source>End and Host</source>
        <translation>Terminar y abrir</translation>
    </message>
    <message>
        <source>Host a Club with a File</source>
        <translation>Abrir un club con un archivo</translation>
    </message>
    <message>
        <source>You have hosted “%1” before.</source>
        <translation>Ya abriste un club con «%1».</translation>
    </message>
    <message numerus="yes">
        <source>That club has %Ln guest(s), and was last used %1. Resume it with its code and boards, or start a new one beside it?</source>
        <translation>
            <numerusform>Ese club tiene %Ln invitado y se usó por última vez el %1. ¿Reanudarlo con su código y sus clasificaciones, o empezar otro aparte?</numerusform>
            <numerusform>Ese club tiene %Ln invitados y se usó por última vez el %1. ¿Reanudarlo con su código y sus clasificaciones, o empezar otro aparte?</numerusform>
        </translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>New Club</source>
        <translation>Nuevo club</translation>
    </message>
    <message>
        <source>The club could not start. %1</source>
        <translation>No se pudo abrir el club. %1</translation>
    </message>
    <message>
        <source>The club’s results cannot be stored. %1 Guests keep their runs and send them again.</source>
        <translation>No se pueden guardar los resultados del club. %1 Los invitados conservan sus partidas y las envían de nuevo.</translation>
    </message>
    <message>
        <source>End the club?</source>
        <translation>¿Terminar el club?</translation>
    </message>
    <message>
        <source>End the Club</source>
        <translation>Terminar el club</translation>
    </message>
    <message>
        <source>That ends the room for everyone in it. Its guests, results and levels are kept, and you can resume it under Earlier clubs.</source>
        <translation>Eso cierra la sala para todos. Se conservan sus invitados, resultados y niveles, y puedes reanudarlo en «Clubes anteriores».</translation>
    </message>
    <message>
        <source>Quit, and end the club?</source>
        <translation>¿Salir y terminar el club?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Delete the club “%1”?</source>
        <translation>¿Eliminar el club «%1»?</translation>
    </message>
    <message>
        <source>Its guests and their runs are erased, which cannot be undone. Levels that were handed in stay in your library.</source>
        <translation>Se borran sus invitados y sus partidas, y no se puede deshacer. Los niveles entregados se quedan en tu biblioteca.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>lc::ClubRoom</name>
    <message>
        <source>Projector</source>
        <translation>Proyector</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Invitados</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation>Entregas</translation>
    </message>
    <message>
        <source>Unlock the room</source>
        <translation>Desbloquear sala</translation>
    </message>
    <message>
        <source>Lock the room</source>
        <translation>Bloquear sala</translation>
    </message>
    <message>
        <source>Nobody new can join a locked room. Those who have joined can come back.</source>
        <translation>Nadie nuevo puede entrar en una sala bloqueada. Quienes ya entraron pueden volver.</translation>
    </message>
    <message>
        <source>Join in this computer’s browser</source>
        <translation>Unirse en el navegador de este equipo</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exportar CSV…</translation>
    </message>
    <message>
        <source>End the club</source>
        <translation>Terminar el club</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Copiar la dirección</translation>
    </message>
    <message>
        <source>No browser could be started. Open %1 in one.</source>
        <translation>No se pudo iniciar ningún navegador. Abre %1 en uno.</translation>
    </message>
    <message>
        <source>The projector has a window of its own</source>
        <translation>El proyector tiene su propia ventana</translation>
    </message>
    <message>
        <source>The controls here still work, and the other tabs are for your eyes only.</source>
        <translation>Estos controles siguen funcionando, y las demás pestañas solo las ves tú.</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Traerlo de vuelta</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>On the other screen, if this computer has two.</source>
        <translation>En la otra pantalla, si este equipo tiene dos.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln guest(s) here</source>
        <translation>
            <numerusform>%Ln invitado aquí</numerusform>
            <numerusform>%Ln invitados aquí</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand-ins (%1)</source>
        <translation>Entregas (%1)</translation>
    </message>
    <message>
        <source>That run has been deleted.</source>
        <translation>Esa partida se ha eliminado.</translation>
    </message>
    <message>
        <source>Export the Results</source>
        <translation>Exportar los resultados</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Hojas de cálculo</translation>
    </message>
    <message>
        <source>The results are in “%1”.</source>
        <translation>Los resultados están en «%1».</translation>
    </message>
</context>
<context>
    <name>lc::ClubRunList</name>
    <message>
        <source>Runs</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Abandonada</translation>
    </message>
    <message>
        <source>No runs yet.</source>
        <translation>Aún no hay partidas.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganado</translation>
    </message>
    <message>
        <source>Died</source>
        <translation>Murió</translation>
    </message>
</context>
<context>
    <name>lc::CollectionList</name>
    <message>
        <source>All levels</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>Mis niveles</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Incluidos</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Del día</translation>
    </message>
    <message>
        <source>Downloaded</source>
        <translation>Descargados</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>Borradores</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Eliminados</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Collections and packs</source>
        <translation>Colecciones y paquetes</translation>
    </message>
    <message>
        <source>%L1 of %L2 cleared</source>
        <translation>%L1 de %L2 superados</translation>
    </message>
</context>
<context>
    <name>lc::CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>Órdenes</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>What do you want to do?</source>
        <translation>¿Qué quieres hacer?</translation>
    </message>
    <message>
        <source>No command here has these words. Try fewer.</source>
        <translation>Ninguna orden de aquí tiene estas palabras. Prueba con menos.</translation>
    </message>
</context>
<context>
    <name>lc::CommentList</name>
    <message>
        <source>Post</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Your comment</source>
        <translation>Tu comentario</translation>
    </message>
    <message>
        <source>Write a comment</source>
        <translation>Escribe un comentario</translation>
    </message>
    <message>
        <source>No comments yet</source>
        <translation>Aún no hay comentarios</translation>
    </message>
    <message>
        <source>Say what you think of it.</source>
        <translation>Di qué te parece.</translation>
    </message>
    <message>
        <source>Older comments</source>
        <translation>Comentarios anteriores</translation>
    </message>
    <message>
        <source>More about this comment</source>
        <translation>Más sobre este comentario</translation>
    </message>
    <message>
        <source>&amp;Delete Comment</source>
        <translation>&amp;Eliminar comentario</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Comentarios</translation>
    </message>
</context>
<context>
    <name>lc::CommunityController</name>
    <message>
        <source>Community</source>
        <translation>Comunidad</translation>
    </message>
    <message>
        <source>The server did not take one of your runs. %1 It stays in your history here.</source>
        <translation>El servidor no aceptó una de tus partidas. %1 Sigue aquí en tu historial.</translation>
    </message>
    <message>
        <source>Pu&amp;blish…</source>
        <translation>Pu&amp;blicar…</translation>
    </message>
    <message>
        <source>Save to My &amp;Account</source>
        <translation>Guardar en &amp;mi cuenta</translation>
    </message>
    <message>
        <source>That needs a community. A share code works without one.</source>
        <translation>Eso necesita una comunidad. Un código de nivel funciona sin ella.</translation>
    </message>
    <message>
        <source>Connect to a server</source>
        <translation>Conectar a un servidor</translation>
    </message>
    <message>
        <source>Saved to your account. On another computer, find it under Profile, Online, Drafts.</source>
        <translation>Guardado en tu cuenta. En otro equipo, búscalo en Perfil, En línea, Borradores.</translation>
    </message>
    <message>
        <source>That is a link to a community level, and the community is switched off.</source>
        <translation>Es un enlace a un nivel de la comunidad, y la comunidad está desactivada.</translation>
    </message>
    <message>
        <source>That link needs a community, and you are not connected to one.</source>
        <translation>Ese enlace necesita una comunidad, y no tienes conexión con ninguna.</translation>
    </message>
    <message>
        <source>That level is on %1, to which you are not connected. Connect only if you trust it.</source>
        <translation>Ese nivel está en %1, con el que no tienes conexión. Conéctate solo si confías en él.</translation>
    </message>
    <message>
        <source>Open Settings</source>
        <translation>Abrir Ajustes</translation>
    </message>
    <message>
        <source>The run of %1</source>
        <translation>La partida de %1</translation>
    </message>
    <message numerus="yes">
        <source>Send the %Ln run(s) that you won while logged out to the leaderboards, as %1?</source>
        <translation>
            <numerusform>¿Enviar a las clasificaciones, como %1, %Ln partida que ganaste sin sesión?</numerusform>
            <numerusform>¿Enviar a las clasificaciones, como %1, %Ln partidas que ganaste sin sesión?</numerusform>
        </translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Keep here</source>
        <translation>Dejar aquí</translation>
    </message>
    <message>
        <source>The server did not accept a level that you published. %1</source>
        <translation>El servidor no aceptó un nivel que publicaste. %1</translation>
    </message>
</context>
<context>
    <name>lc::CommunityPage</name>
    <message>
        <source>Join a community</source>
        <translation>Únete a una comunidad</translation>
    </message>
    <message>
        <source>Publish your levels, play other people’s and climb the leaderboards.
Your school, club or friends can run one. Until you connect, LevelCrafter contacts nobody.</source>
        <translation>Publica tus niveles, juega los de otros y sube en las clasificaciones.
Tu centro, tu club o tus amigos pueden montar una. Hasta que te conectes, LevelCrafter no contacta con nadie.</translation>
    </message>
    <message>
        <source>Connect to a server</source>
        <translation>Conectar a un servidor</translation>
    </message>
    <message>
        <source>Community levels</source>
        <translation>Niveles de la comunidad</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Community</source>
        <translation>Comunidad</translation>
    </message>
    <message>
        <source>Search by level or author</source>
        <translation>Buscar por nivel o autor</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevos</translation>
    </message>
    <message>
        <source>Popular</source>
        <translation>Populares</translation>
    </message>
    <message>
        <source>Top rated</source>
        <translation>Mejor valorados</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>Iniciar sesión</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Aún no hay nada</translation>
    </message>
    <message>
        <source>Be the first: in the editor, choose Share and then Publish.</source>
        <translation>Estrénalo tú: en el editor, elige «Compartir» y luego «Publicar».</translation>
    </message>
    <message>
        <source>No level matches</source>
        <translation>Ningún nivel coincide</translation>
    </message>
    <message>
        <source>Try other words, or fewer filters.</source>
        <translation>Prueba otras palabras o menos filtros.</translation>
    </message>
</context>
<context>
    <name>lc::DeleteAccountDialog</name>
    <message>
        <source>Delete for good</source>
        <translation>Eliminar para siempre</translation>
    </message>
    <message>
        <source>Delete My Account</source>
        <translation>Eliminar mi cuenta</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Contraseña</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Delete the account “%1”?</source>
        <translation>¿Eliminar la cuenta «%1»?</translation>
    </message>
    <message>
        <source>This erases your published levels, drafts, scores and comments from the server, for good. Your library on this computer stays.</source>
        <translation>Esto borra para siempre del servidor tus niveles publicados, borradores, puntuaciones y comentarios. Tu biblioteca en este equipo se conserva.</translation>
    </message>
</context>
<context>
    <name>lc::DifficultyPlot</name>
    <message>
        <source>Difficulty along the pack</source>
        <translation>Dificultad a lo largo del paquete</translation>
    </message>
</context>
<context>
    <name>lc::Document</name>
    <message>
        <source>Change the name</source>
        <translation>Cambiar el nombre</translation>
    </message>
    <message>
        <source>Saved to its file, but not to the library. %1</source>
        <translation>Guardado en su archivo, pero no en la biblioteca. %1</translation>
    </message>
    <message>
        <source>The library could not be opened, so it keeps nothing. Use Save As to keep the level in a file.</source>
        <translation>No se pudo abrir la biblioteca, así que no conserva nada. Usa «Guardar como» para conservar el nivel en un archivo.</translation>
    </message>
    <message>
        <source>Saved to the library, but not to its file. %1</source>
        <translation>Guardado en la biblioteca, pero no en su archivo. %1</translation>
    </message>
    <message>
        <source>Take up the library’s version</source>
        <translation>Tomar la versión de la biblioteca</translation>
    </message>
    <message>
        <source>Reload the file</source>
        <translation>Recargar el archivo</translation>
    </message>
</context>
<context>
    <name>lc::DocumentController</name>
    <message>
        <source>My Level</source>
        <translation>Mi nivel</translation>
    </message>
    <message>
        <source>An autosave could not be read, and is kept as “%1”. %2</source>
        <translation>No se pudo leer un guardado automático, que se conserva como «%1». %2</translation>
    </message>
    <message>
        <source>Your unsaved work on “%1” is back.</source>
        <translation>Se recuperó tu trabajo sin guardar en «%1».</translation>
    </message>
    <message>
        <source>Unsaved work on “%1” is now in your library.</source>
        <translation>El trabajo sin guardar en «%1» está ahora en tu biblioteca.</translation>
    </message>
    <message>
        <source>Unsaved work on “%1” could not go into your library, and is kept for the next start.</source>
        <translation>El trabajo sin guardar en «%1» no pudo pasar a tu biblioteca y se conserva para el próximo inicio.</translation>
    </message>
    <message numerus="yes">
        <source>Your unsaved work on %Ln level(s) is back, each in a tab.</source>
        <translation>
            <numerusform>Se recuperó tu trabajo sin guardar en %Ln nivel, en una pestaña.</numerusform>
            <numerusform>Se recuperó tu trabajo sin guardar en %Ln niveles, cada uno en una pestaña.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lc::EditSession</name>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Erase selection</source>
        <translation>Borrar la selección</translation>
    </message>
    <message>
        <source>The tiles were copied from another game, and this one has no “%1”.</source>
        <translation>Las piezas se copiaron de otro juego, y este no tiene «%1».</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>Voltear en horizontal</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>Voltear en vertical</translation>
    </message>
    <message>
        <source>Rotate right</source>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Rotate left</source>
        <translation>Girar a la izquierda</translation>
    </message>
    <message>
        <source>Turned, the selection would not fit on the board.</source>
        <translation>Girada, la selección no cabría en el tablero.</translation>
    </message>
    <message>
        <source>Resize to %1×%2</source>
        <translation>Redimensionar a %1×%2</translation>
    </message>
    <message>
        <source>The piece is larger than the board, so only part of it was put down.</source>
        <translation>El fragmento es mayor que el tablero, así que solo se colocó una parte.</translation>
    </message>
</context>
<context>
    <name>lc::EditorActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>&amp;Erase Selection</source>
        <translation>&amp;Borrar la selección</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Drag to paint. The right button erases, and Ctrl picks a tile.</source>
        <translation>Arrastra para pintar. El botón derecho borra y Ctrl toma una pieza.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Drag to clear cells.</source>
        <translation>Arrastra para vaciar casillas.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Drag from end to end. Shift keeps it straight.</source>
        <translation>Arrastra de extremo a extremo. Mayús la mantiene recta.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Shift fills it.</source>
        <translation>Arrastra de esquina a esquina. Mayús lo rellena.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Paints all the joined cells of one kind.</source>
        <translation>Pinta todas las casillas contiguas de un mismo tipo.</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Cuentagotas</translation>
    </message>
    <message>
        <source>Takes up the tile that you click.</source>
        <translation>Toma la pieza en la que haces clic.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>Drag to select, then drag the selection to move it. Shift copies.</source>
        <translation>Arrastra para seleccionar y luego arrastra la selección para moverla. Mayús copia.</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Drag to move the view. The middle button does so with any tool.</source>
        <translation>Arrastra para mover la vista. El botón central lo hace con cualquier herramienta.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Click or draw a frame to select objects, then drag them or their handles. Ctrl turns snapping off.</source>
        <translation>Haz clic o traza un marco para seleccionar objetos y luego arrástralos, a ellos o a sus tiradores. Ctrl desactiva el ajuste.</translation>
    </message>
    <message>
        <source>Turns the selection, or else the whole board.</source>
        <translation>Se aplica a la selección o, si no hay, a todo el tablero.</translation>
    </message>
    <message>
        <source>Flip Left to Right</source>
        <translation>Voltear en horizontal</translation>
    </message>
    <message>
        <source>Flip Top to Bottom</source>
        <translation>Voltear en vertical</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>Girar a la izquierda</translation>
    </message>
    <message>
        <source>Re&amp;size…</source>
        <translation>&amp;Redimensionar…</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>&amp;Fit the Board</source>
        <translation>A&amp;justar el tablero</translation>
    </message>
    <message>
        <source>Test from the &amp;Cursor</source>
        <translation>Probar desde el &amp;cursor</translation>
    </message>
    <message>
        <source>Try the level from the cell that you point at. The level is not changed.</source>
        <translation>Prueba el nivel desde la casilla que señalas. El nivel no cambia.</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>D&amp;uplicar</translation>
    </message>
    <message>
        <source>Add a Point</source>
        <translation>Añadir un punto</translation>
    </message>
    <message>
        <source>Remove the Point</source>
        <translation>Quitar el punto</translation>
    </message>
    <message>
        <source>Choose the Next Point</source>
        <translation>Elegir el punto siguiente</translation>
    </message>
    <message>
        <source>Select the Next Object</source>
        <translation>Seleccionar el objeto siguiente</translation>
    </message>
    <message>
        <source>Select the Previous Object</source>
        <translation>Seleccionar el objeto anterior</translation>
    </message>
    <message>
        <source>Take an Object to Place</source>
        <translation>Tomar un objeto para colocar</translation>
    </message>
    <message>
        <source>%1 It starts a new level; Undo goes back to yours.</source>
        <translation>%1 Empieza un nivel nuevo; «Deshacer» vuelve al tuyo.</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, semilla %2</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Sorpréndeme</translation>
    </message>
    <message>
        <source>Search the Palette</source>
        <translation>Buscar en la paleta</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Drag over cells that “Improve This” must not change. Begin on a locked cell to unlock.</source>
        <translation>Arrastra sobre las casillas que «Mejorar» no debe cambiar. Empieza en una bloqueada para desbloquear.</translation>
    </message>
    <message>
        <source>What you paint, erase or paste also happens on the other side of the board.</source>
        <translation>Lo que pintas, borras o pegas ocurre también al otro lado del tablero.</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Simetría izquierda y derecha</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Simetría arriba y abajo</translation>
    </message>
    <message>
        <source>Lock Selection</source>
        <translation>Bloquear la selección</translation>
    </message>
    <message>
        <source>Unlock Selection</source>
        <translation>Desbloquear la selección</translation>
    </message>
    <message>
        <source>Unlock All</source>
        <translation>Desbloquear todo</translation>
    </message>
    <message>
        <source>Improve This…</source>
        <translation>Mejorar…</translation>
    </message>
    <message>
        <source>“Improve This” does not change locked cells. You still can.</source>
        <translation>«Mejorar» no cambia las casillas bloqueadas. Tú sí puedes.</translation>
    </message>
</context>
<context>
    <name>lc::EditorPage</name>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>As it was opened</source>
        <translation>Como se abrió</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solucionador</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Saved in “%1”</source>
        <translation>Guardado en «%1»</translation>
    </message>
    <message>
        <source>Saved in your library</source>
        <translation>Guardado en tu biblioteca</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Aún sin guardar</translation>
    </message>
    <message>
        <source>Deleted from your library. Saving brings it back</source>
        <translation>Eliminado de tu biblioteca. Si lo guardas, vuelve</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Saved in “%1” and in your library</source>
        <translation>Guardado en «%1» y en tu biblioteca</translation>
    </message>
    <message>
        <source>Improve</source>
        <translation>Mejorar</translation>
    </message>
</context>
<context>
    <name>lc::ExportController</name>
    <message>
        <source>Copy Share &amp;Code</source>
        <translation>Copiar &amp;código de nivel</translation>
    </message>
    <message>
        <source>Copy Code for the &amp;Web App</source>
        <translation>Copiar código para la aplicación &amp;web</translation>
    </message>
    <message>
        <source>C&amp;opy as JSON</source>
        <translation>C&amp;opiar como JSON</translation>
    </message>
    <message>
        <source>Export Playable &amp;Page…</source>
        <translation>Exportar &amp;página jugable…</translation>
    </message>
    <message>
        <source>Export P&amp;icture…</source>
        <translation>Exportar &amp;imagen…</translation>
    </message>
    <message>
        <source>Export &amp;Tiled Map…</source>
        <translation>Exportar mapa de &amp;Tiled…</translation>
    </message>
    <message>
        <source>Export Te&amp;xt Plan…</source>
        <translation>Exportar plano de te&amp;xto…</translation>
    </message>
    <message>
        <source>Export &amp;JSON…</source>
        <translation>Exportar &amp;JSON…</translation>
    </message>
    <message>
        <source>Copied. The web app takes this code, and so does LevelCrafter.</source>
        <translation>Copiado. La aplicación web admite este código, y LevelCrafter también.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln character(s). Pasting them into LevelCrafter opens the level.</source>
        <translation>
            <numerusform>Se copió %Ln carácter. Al pegar en LevelCrafter se abre el nivel.</numerusform>
            <numerusform>Se copiaron %Ln caracteres. Al pegar en LevelCrafter se abre el nivel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Writing “%1”…</source>
        <translation>Escribiendo «%1»…</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>Se guardó «%1».</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>%1 replay</source>
        <translation>Repetición de %1</translation>
    </message>
    <message>
        <source>Export Tiled &amp;Map as JSON…</source>
        <translation>Exportar mapa de Tiled como JSO&amp;N…</translation>
    </message>
    <message>
        <source>Export So&amp;koban File…</source>
        <translation>Exportar archivo de So&amp;koban…</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Copiando…</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln move(s) as %1.</source>
        <translation>
            <numerusform>Se copió %Ln paso como %1.</numerusform>
            <numerusform>Se copiaron %Ln pasos como %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy &amp;Link</source>
        <translation>Copiar en&amp;lace</translation>
    </message>
    <message>
        <source>Link and &amp;QR Code…</source>
        <translation>Enlace y código &amp;QR…</translation>
    </message>
    <message>
        <source>Export &amp;ZIP for itch.io…</source>
        <translation>Exportar &amp;ZIP para itch.io…</translation>
    </message>
    <message>
        <source>Copied. The link plays the level in any browser.</source>
        <translation>Copiado. El enlace abre el nivel en cualquier navegador.</translation>
    </message>
    <message>
        <source>Player for links</source>
        <translation>Reproductor de enlaces</translation>
    </message>
    <message>
        <source>Export Pack &amp;File…</source>
        <translation>Exportar &amp;archivo del paquete…</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>lc::FileChooser</name>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Levels, packs and replays</source>
        <translation>Niveles, paquetes y repeticiones</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>«%1» ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
</context>
<context>
    <name>lc::GameScene</name>
    <message>
        <source>You used a hint, so this run is not ranked.</source>
        <translation>Usaste una pista, así que esta partida no puntúa.</translation>
    </message>
</context>
<context>
    <name>lc::GameTitleBar</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Activar el sonido</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
</context>
<context>
    <name>lc::GameView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>lc::GeneratedLevelPanel</name>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Open it in the editor</source>
        <translation>Abrir en el editor</translation>
    </message>
    <message>
        <source>Unfinished runs</source>
        <translation>Partidas sin terminar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Turn %L1 · %2</source>
        <translation>Turno %L1 · %2</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to %1.</source>
        <translation>Una semilla es un número entero de 0 a %1.</translation>
    </message>
    <message>
        <source>Kind of level</source>
        <translation>Tipo de nivel</translation>
    </message>
    <message>
        <source>Seed (optional)</source>
        <translation>Semilla (opcional)</translation>
    </message>
</context>
<context>
    <name>lc::GuestsTab</name>
    <message>
        <source>Removed</source>
        <translation>Expulsado</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Atascado</translation>
    </message>
    <message>
        <source>Has won it</source>
        <translation>Lo ha ganado</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jugando</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody is stuck.</source>
        <translation>Nadie está atascado.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln guest(s) stuck on “%1”.</source>
        <translation>
            <numerusform>%Ln invitado atascado en «%1».</numerusform>
            <numerusform>%Ln invitados atascados en «%1».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln guest(s) stuck, %1 of them on “%2”.</source>
        <translation>
            <numerusform>%Ln invitado atascado, %1 en «%2».</numerusform>
            <numerusform>%Ln invitados atascados, %1 de ellos en «%2».</numerusform>
        </translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Invitados</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>How it goes</source>
        <translation>Cómo va</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganado</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Expulsar…</translation>
    </message>
    <message>
        <source>Delete data…</source>
        <translation>Borrar datos…</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Runs on every level</source>
        <translation>Partidas de todos los niveles</translation>
    </message>
    <message>
        <source>Nobody has joined yet. The projector shows them how.</source>
        <translation>Aún no se ha unido nadie. El proyector muestra cómo hacerlo.</translation>
    </message>
    <message>
        <source>Choose a guest</source>
        <translation>Elige un invitado</translation>
    </message>
    <message>
        <source>Rename a Guest</source>
        <translation>Renombrar a un invitado</translation>
    </message>
    <message>
        <source>New nickname</source>
        <translation>Nuevo apodo</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Remove “%1” from the club?</source>
        <translation>¿Expulsar a «%1» del club?</translation>
    </message>
    <message>
        <source>They leave the room and the boards, and their runs are kept. Lock the room too, or they can join again as someone new.</source>
        <translation>Sale de la sala y de las clasificaciones, y sus partidas se conservan. Bloquea también la sala, o podrá volver a entrar como alguien nuevo.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Expulsar</translation>
    </message>
    <message>
        <source>Delete everything about “%1”?</source>
        <translation>¿Eliminar todo sobre «%1»?</translation>
    </message>
    <message>
        <source>Their nickname, their runs and the levels that they handed in are erased, also from the pack and your library. This cannot be undone.</source>
        <translation>Se borran su apodo, sus partidas y los niveles que entregó, también del paquete y de tu biblioteca. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>The guest’s data is deleted.</source>
        <translation>Se han eliminado los datos del invitado.</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Fusionar…</translation>
    </message>
    <message>
        <source>Give a guest who has joined twice their place back</source>
        <translation>Devolver su puesto a un invitado que ha entrado dos veces</translation>
    </message>
    <message>
        <source>Merge Two Guests</source>
        <translation>Fusionar dos invitados</translation>
    </message>
    <message>
        <source>Who else is “%1”? The two become one guest, with the older nickname and the runs and levels of both. This cannot be undone.</source>
        <translation>¿Quién más es «%1»? Los dos serán un solo invitado, con el apodo más antiguo y las partidas y niveles de ambos. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionar</translation>
    </message>
    <message>
        <source>“%1” has their place back.</source>
        <translation>«%1» ha recuperado su puesto.</translation>
    </message>
</context>
<context>
    <name>lc::HandInsTab</name>
    <message>
        <source>In the pack</source>
        <translation>En el paquete</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Rechazado</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probarlo</translation>
    </message>
    <message>
        <source>Watch their win</source>
        <translation>Ver su victoria</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation>Entregas</translation>
    </message>
    <message>
        <source>Nothing has been handed in yet</source>
        <translation>Aún no se ha entregado nada</translation>
    </message>
    <message>
        <source>Guests can paint a puzzle in their browser, and hand it in once they have won it. Nobody else sees it until you accept it.</source>
        <translation>Los invitados pueden pintar un puzle en su navegador y entregarlo cuando lo hayan ganado. Nadie más lo ve hasta que lo aceptes.</translation>
    </message>
    <message>
        <source>“%1” is in the pack now, for everyone.</source>
        <translation>«%1» ya está en el paquete, para todos.</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Elige un nivel</translation>
    </message>
    <message>
        <source>Made by %1</source>
        <translation>Creado por %1</translation>
    </message>
</context>
<context>
    <name>lc::HeatMap</name>
    <message>
        <source>Where guests have died</source>
        <translation>Dónde han muerto los invitados</translation>
    </message>
</context>
<context>
    <name>lc::HintSearch</name>
    <message>
        <source>Looking for a way…</source>
        <translation>Buscando un camino…</translation>
    </message>
    <message>
        <source>No way on was found from here, but there may be one.</source>
        <translation>No se encontró ningún camino desde aquí, pero puede que lo haya.</translation>
    </message>
    <message>
        <source>This can no longer be won. %1 rewinds to where it could, and the run is not ranked.</source>
        <translation>Ya no se puede ganar. %1 rebobina hasta donde se podía, y la partida no puntúa.</translation>
    </message>
    <message>
        <source>This can no longer be won, and no earlier point was found from which it could.</source>
        <translation>Ya no se puede ganar, y no se encontró un punto anterior desde el que se pudiera.</translation>
    </message>
</context>
<context>
    <name>lc::HomePage</name>
    <message>
        <source>Make a level</source>
        <translation>Crear un nivel</translation>
    </message>
    <message>
        <source>Paint a level. See it proved. Play it.</source>
        <translation>Pinta un nivel. Compruébalo. Juégalo.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>A new one each day, the same for everyone.</source>
        <translation>Cambia cada día, igual para todos.</translation>
    </message>
    <message>
        <source>Host a club</source>
        <translation>Abrir un club</translation>
    </message>
    <message>
        <source>A room full of phones plays, races and hands in levels.</source>
        <translation>Una sala llena de móviles juega, compite y entrega niveles.</translation>
    </message>
</context>
<context>
    <name>lc::HowToPlay</name>
    <message>
        <source>%1 starts again, and %2 or Esc pauses.</source>
        <translation>%1 reinicia, y %2 o Esc pausa.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Entendido</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>%1 starts again, and %2 pauses.</source>
        <translation>%1 empieza de nuevo y %2 pausa.</translation>
    </message>
</context>
<context>
    <name>lc::ImportController</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Y %n más.</numerusform>
            <numerusform>Y %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texto pegado</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Pasted levels</source>
        <translation>Niveles pegados</translation>
    </message>
    <message>
        <source>It holds no level.</source>
        <translation>No contiene ningún nivel.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln level(s) to your library.</source>
        <translation>
            <numerusform>Se añadió %Ln nivel a tu biblioteca.</numerusform>
            <numerusform>Se añadieron %Ln niveles a tu biblioteca.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>%1 That level was left out.</source>
        <translation>%1 Ese nivel se omitió.</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy a share code, a level’s JSON or cells of a spreadsheet first.</source>
        <translation>No hay nada que pegar. Copia primero un código de nivel, el JSON de un nivel o celdas de una hoja de cálculo.</translation>
    </message>
    <message>
        <source>The library is only in memory, so they will be gone when you quit.</source>
        <translation>La biblioteca solo está en memoria, así que desaparecerán al salir.</translation>
    </message>
    <message>
        <source>Adding levels to your library: %L1 of %L2…</source>
        <translation>Añadiendo niveles a tu biblioteca: %L1 de %L2…</translation>
    </message>
    <message>
        <source>This file is from “%1”. The editor shows it drawn with tiles.</source>
        <translation>Este archivo es de «%1». El editor lo muestra dibujado con piezas.</translation>
    </message>
    <message>
        <source>Play the Original</source>
        <translation>Jugar el original</translation>
    </message>
</context>
<context>
    <name>lc::ImprovePanel</name>
    <message>
        <source>Lock cells</source>
        <translation>Bloquear casillas</translation>
    </message>
    <message>
        <source>Then drag over the cells that must stay as they are</source>
        <translation>Luego arrastra sobre las casillas que deben quedar como están</translation>
    </message>
    <message>
        <source>Unlock all</source>
        <translation>Desbloquear todo</translation>
    </message>
    <message>
        <source>What to aim for</source>
        <translation>Tipo de meta</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Aim for</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>no known win</source>
        <translation>sin victoria conocida</translation>
    </message>
    <message>
        <source>%1 of 10</source>
        <translation>%1 de 10</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Ahora: %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Find others</source>
        <translation>Buscar otras</translation>
    </message>
    <message>
        <source>Find versions</source>
        <translation>Buscar versiones</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Nothing nearer to the goal was found. Try again, unlock some cells, or choose another goal.</source>
        <translation>No se encontró nada más cerca de la meta. Prueba otra vez, desbloquea casillas o elige otra meta.</translation>
    </message>
    <message>
        <source>Applied. Undo brings your level back, and the other versions with it.</source>
        <translation>Aplicada. «Deshacer» devuelve tu nivel, y con él las otras versiones.</translation>
    </message>
    <message>
        <source>Finds versions of your level that come near the goal, and can all be won. Lock the cells that must stay as they are.</source>
        <translation>Busca versiones de tu nivel que se acerquen a la meta y que se puedan ganar. Bloquea las casillas que deben quedar como están.</translation>
    </message>
</context>
<context>
    <name>lc::Inspector</name>
    <message>
        <source>Back to the level’s settings</source>
        <translation>Volver a los ajustes del nivel</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n objeto</numerusform>
            <numerusform>%n objetos</numerusform>
        </translation>
    </message>
    <message>
        <source>They move, turn and are copied together. Select one alone to see its settings.</source>
        <translation>Se mueven, giran y copian juntos. Selecciona uno solo para ver sus ajustes.</translation>
    </message>
    <message>
        <source>Drag a gold point to move it, or a + to add one.</source>
        <translation>Arrastra un punto dorado para moverlo, o un + para añadir otro.</translation>
    </message>
    <message>
        <source>Drag the gold point to set how far it goes.</source>
        <translation>Arrastra el punto dorado para fijar hasta dónde llega.</translation>
    </message>
</context>
<context>
    <name>lc::LeaderboardView</name>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>#</source>
        <comment>place in a ranking</comment>
        <translation>#</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>No ranked win yet. Play-tests, hints and undo among bombs do not count.</source>
        <translation>Aún no hay victorias que puntúen. No cuentan las pruebas, las pistas ni deshacer entre bombas.</translation>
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
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Total score</source>
        <translation>Puntos totales</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Leaderboards</source>
        <translation>Clasificaciones</translation>
    </message>
    <message>
        <source>&amp;Global</source>
        <translation>&amp;Global</translation>
    </message>
    <message>
        <source>By &amp;level</source>
        <translation>Por &amp;nivel</translation>
    </message>
    <message>
        <source>&amp;Featured</source>
        <translation>&amp;Destacados</translation>
    </message>
    <message>
        <source>This &amp;computer</source>
        <translation>Este &amp;equipo</translation>
    </message>
    <message>
        <source>&amp;Online</source>
        <translation>En &amp;línea</translation>
    </message>
    <message>
        <source>Global ranking</source>
        <translation>Clasificación global</translation>
    </message>
    <message>
        <source>Each player’s best scores on the easy, medium and hard puzzles in this library, added up.</source>
        <translation>La suma de las mejores puntuaciones de cada jugador en los puzles fáciles, medios y difíciles de esta biblioteca.</translation>
    </message>
    <message>
        <source>Nobody is ranked yet. Win a puzzle to take first place.</source>
        <translation>Aún no hay nadie clasificado. Gana un puzle y llévate el primer puesto.</translation>
    </message>
    <message>
        <source>Featured</source>
        <translation>Destacados</translation>
    </message>
    <message>
        <source>Best scores on the built-in levels and the featured ones, added up.</source>
        <translation>La suma de las mejores puntuaciones en los niveles incluidos y los destacados.</translation>
    </message>
    <message>
        <source>Best scores on other people’s easy, medium and hard puzzles, added up.</source>
        <translation>La suma de las mejores puntuaciones en los puzles fáciles, medios y difíciles de otros.</translation>
    </message>
    <message>
        <source>No level matches</source>
        <translation>Ningún nivel coincide</translation>
    </message>
    <message>
        <source>Try other words.</source>
        <translation>Prueba otras palabras.</translation>
    </message>
</context>
<context>
    <name>lc::LevelBrowser</name>
    <message>
        <source>Make a level</source>
        <translation>Crear un nivel</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Borrar la búsqueda</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Más recientes</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Por nombre</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>Por dificultad</translation>
    </message>
    <message>
        <source>By best score</source>
        <translation>Por récord</translation>
    </message>
    <message>
        <source>No level here matches</source>
        <translation>Aquí no coincide ningún nivel</translation>
    </message>
    <message>
        <source>No daily levels yet</source>
        <translation>Aún no hay niveles del día</translation>
    </message>
    <message>
        <source>Play today’s puzzle or dungeon, and it will be kept here.</source>
        <translation>Juega el puzle o la mazmorra de hoy y se guardará aquí.</translation>
    </message>
    <message>
        <source>No drafts</source>
        <translation>No hay borradores</translation>
    </message>
    <message>
        <source>A level that you save before it can be won waits here.</source>
        <translation>Aquí espera un nivel que guardes antes de que se pueda ganar.</translation>
    </message>
    <message>
        <source>Nothing is deleted</source>
        <translation>No hay nada eliminado</translation>
    </message>
    <message>
        <source>A level that you delete can be brought back from here.</source>
        <translation>Desde aquí puedes recuperar un nivel que elimines.</translation>
    </message>
    <message>
        <source>This pack is empty</source>
        <translation>Este paquete está vacío</translation>
    </message>
    <message>
        <source>No levels yet</source>
        <translation>Aún no hay niveles</translation>
    </message>
    <message>
        <source>Paint your first one, or import a level that someone has shared.</source>
        <translation>Pinta el primero o importa un nivel que alguien haya compartido.</translation>
    </message>
    <message>
        <source>The library cannot be read</source>
        <translation>No se puede leer la biblioteca</translation>
    </message>
    <message>
        <source>Your levels appear here as soon as it can.</source>
        <translation>Tus niveles aparecerán aquí en cuanto se pueda.</translation>
    </message>
    <message>
        <source>Try other words, fewer filters or another collection.</source>
        <translation>Prueba otras palabras, menos filtros u otra colección.</translation>
    </message>
    <message>
        <source>Select levels in another collection and choose “Add to a pack”.</source>
        <translation>Selecciona niveles en otra colección y elige «Añadir a un paquete».</translation>
    </message>
</context>
<context>
    <name>lc::LevelCardPanel</name>
    <message>
        <source>Plays</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Clear rate</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Tu valoración</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rating(s)</source>
        <translation>
            <numerusform>%Ln valoración</numerusform>
            <numerusform>%Ln valoraciones</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 and %3 given up, by %4.</source>
        <translation>%1, %2 y %3 sin terminar, de %4.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln clear(s)</source>
        <translation>
            <numerusform>%Ln victoria</numerusform>
            <numerusform>%Ln victorias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln death(s)</source>
        <translation>
            <numerusform>%Ln muerte</numerusform>
            <numerusform>%Ln muertes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other player(s)</source>
        <translation>
            <numerusform>%Ln jugador más</numerusform>
            <numerusform>%Ln jugadores más</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody has played it yet.</source>
        <translation>Nadie lo ha jugado aún.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
</context>
<context>
    <name>lc::LevelDetails</name>
    <message>
        <source>Your best</source>
        <translation>Tu récord</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Clear rate</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>No level selected</source>
        <translation>Ningún nivel elegido</translation>
    </message>
    <message>
        <source>Select one to see its scores and runs.</source>
        <translation>Selecciona uno para ver sus puntuaciones y partidas.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Partidas</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) selected</source>
        <translation>
            <numerusform>%n nivel seleccionado</numerusform>
            <numerusform>%n niveles seleccionados</numerusform>
        </translation>
    </message>
    <message>
        <source>Play them in order, or make a pack.</source>
        <translation>Juégalos en orden o crea un paquete.</translation>
    </message>
    <message>
        <source>Last changed: %1</source>
        <translation>Último cambio: %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Earlier board</source>
        <translation>Tablero anterior</translation>
    </message>
    <message>
        <source>Win this level, and your run will be here to watch.</source>
        <translation>Gana este nivel y podrás ver aquí tu partida.</translation>
    </message>
</context>
<context>
    <name>lc::LevelListModel</name>
    <message>
        <source>Draft</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Del día</translation>
    </message>
</context>
<context>
    <name>lc::LevelLoader</name>
    <message>
        <source>“%1” cannot be played yet. %2</source>
        <translation>Aún no se puede jugar «%1». %2</translation>
    </message>
    <message>
        <source>This run has ended meanwhile.</source>
        <translation>Esta partida ya ha terminado.</translation>
    </message>
</context>
<context>
    <name>lc::LevelModel</name>
    <message>
        <source>That would make %1 moving things, and a level can hold %2.</source>
        <translation>Serían %1 elementos móviles, y un nivel admite %2.</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Columna %1, fila %2: %3</translation>
    </message>
</context>
<context>
    <name>lc::LevelPage</name>
    <message>
        <source>More about this level</source>
        <translation>Más sobre este nivel</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copiar enlace</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Keeps it in your library, to play with no network</source>
        <translation>Lo guarda en tu biblioteca, para jugar sin red</translation>
    </message>
    <message>
        <source>Copied the link. Pasting it into LevelCrafter opens this page.</source>
        <translation>Enlace copiado. Al pegarlo en LevelCrafter se abre esta página.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Comentarios</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>This level did not load</source>
        <translation>Este nivel no se cargó</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Incluido</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>In your library</source>
        <translation>En tu biblioteca</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>Open in the &amp;Editor</source>
        <translation>Abrir en el &amp;editor</translation>
    </message>
    <message>
        <source>Make &amp;Public</source>
        <translation>Hacer &amp;público</translation>
    </message>
    <message>
        <source>Make Un&amp;listed</source>
        <translation>Hacer no &amp;listado</translation>
    </message>
    <message>
        <source>&amp;Unpublish</source>
        <translation>&amp;Retirar</translation>
    </message>
    <message>
        <source>Your update is being checked</source>
        <translation>Se está comprobando tu actualización</translation>
    </message>
    <message>
        <source>Your update was not accepted. %1</source>
        <translation>Tu actualización no se aceptó. %1</translation>
    </message>
    <message>
        <source>Not accepted. %1</source>
        <translation>No aceptado. %1</translation>
    </message>
    <message>
        <source>Hidden by a moderator</source>
        <translation>Ocultado por la moderación</translation>
    </message>
</context>
<context>
    <name>lc::LevelSetTabButton</name>
    <message>
        <source>%L1 of %L2 cleared</source>
        <translation>%L1 de %L2 superados</translation>
    </message>
</context>
<context>
    <name>lc::LevelSetTabs</name>
    <message>
        <source>In your library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>None of your own yet</source>
        <translation>Aún no tienes ninguno</translation>
    </message>
    <message>
        <source>What you make, import or download will be here.</source>
        <translation>Aquí estará lo que crees, importes o descargues.</translation>
    </message>
    <message>
        <source>Make one</source>
        <translation>Crear uno</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
</context>
<context>
    <name>lc::LevelTabs</name>
    <message>
        <source>Open levels</source>
        <translation>Niveles abiertos</translation>
    </message>
    <message>
        <source>Close the level</source>
        <translation>Cerrar el nivel</translation>
    </message>
    <message>
        <source>Untitled level</source>
        <translation>Nivel sin título</translation>
    </message>
</context>
<context>
    <name>lc::LevelsTab</name>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Aquí</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Atascado</translation>
    </message>
    <message>
        <source>Won by</source>
        <translation>Ganado por</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Muertes</translation>
    </message>
    <message>
        <source>Made by %1</source>
        <translation>Creado por %1</translation>
    </message>
    <message>
        <source>Where guests died in “%1”</source>
        <translation>Dónde murieron los invitados en «%1»</translation>
    </message>
    <message>
        <source>Nobody has died in “%1”</source>
        <translation>Nadie ha muerto en «%1»</translation>
    </message>
</context>
<context>
    <name>lc::LibraryChanges</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>Se eliminó «%1».</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n level(s).</source>
        <translation>
            <numerusform>Se eliminó %n nivel.</numerusform>
            <numerusform>Se eliminaron %n niveles.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Built-in levels stay.</source>
        <translation>%1 Los niveles incluidos se quedan.</translation>
    </message>
    <message>
        <source>Pack %1</source>
        <translation>Paquete %1</translation>
    </message>
    <message numerus="yes">
        <source>“%1” now has %n level(s).</source>
        <translation>
            <numerusform>«%1» tiene ahora %n nivel.</numerusform>
            <numerusform>«%1» tiene ahora %n niveles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n level(s) out of “%1”.</source>
        <translation>
            <numerusform>Se sacó %n nivel de «%1».</numerusform>
            <numerusform>Se sacaron %n niveles de «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed the pack “%1”. Its levels stay in the library.</source>
        <translation>Se quitó el paquete «%1». Sus niveles siguen en la biblioteca.</translation>
    </message>
    <message>
        <source>Backed up the library to “%1”.</source>
        <translation>Se guardó una copia de la biblioteca en «%1».</translation>
    </message>
    <message>
        <source>Restored “%1”.</source>
        <translation>Se restauró «%1».</translation>
    </message>
    <message>
        <source>%1 The library as it was is kept in “%2”.</source>
        <translation>%1 La biblioteca anterior se conserva en «%2».</translation>
    </message>
</context>
<context>
    <name>lc::LibraryPage</name>
    <message>
        <source>&amp;New pack</source>
        <translation>&amp;Nuevo paquete</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar una copia de seguridad</translation>
    </message>
    <message>
        <source>Back up the library</source>
        <translation>Copia de seguridad de la biblioteca</translation>
    </message>
    <message>
        <source>Library backups</source>
        <translation>Copias de seguridad de la biblioteca</translation>
    </message>
</context>
<context>
    <name>lc::LibraryWatcher</name>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>lc::LinkDialog</name>
    <message>
        <source>Copy Link</source>
        <translation>Copiar enlace</translation>
    </message>
    <message>
        <source>Copy QR Code</source>
        <translation>Copiar código QR</translation>
    </message>
    <message>
        <source>Link and QR Code</source>
        <translation>Enlace y código QR</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Código QR</translation>
    </message>
    <message>
        <source>Save the Player…</source>
        <translation>Guardar el reproductor…</translation>
    </message>
    <message>
        <source>Copied. The link holds the whole level.</source>
        <translation>Copiado. El enlace contiene el nivel entero.</translation>
    </message>
    <message>
        <source>Copied the QR code as a picture.</source>
        <translation>Se copió el código QR como imagen.</translation>
    </message>
    <message>
        <source>Your player’s address</source>
        <translation>Dirección de tu reproductor</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>A link opens the level in a browser, with nothing to install. Save the player, put that one file on any web host, and type its address above. You do that only once.</source>
        <translation>Un enlace abre el nivel en un navegador, sin instalar nada. Guarda el reproductor, sube ese único archivo a cualquier alojamiento web y escribe arriba su dirección. Solo se hace una vez.</translation>
    </message>
    <message>
        <source>This link has %L1 characters, and a QR code holds %L2. Copy the link, or export a page.</source>
        <translation>Este enlace tiene %L1 caracteres, y en un código QR caben %L2. Copia el enlace o exporta una página.</translation>
    </message>
</context>
<context>
    <name>lc::ListFrame</name>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>That did not load</source>
        <translation>No se pudo cargar</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln item(s) that this version cannot read.</source>
        <translation>
            <numerusform>Se omitió %Ln elemento que esta versión no puede leer.</numerusform>
            <numerusform>Se omitieron %Ln elementos que esta versión no puede leer.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lc::LiveTable</name>
    <message>
        <source>Watch this run</source>
        <translation>Ver esta partida</translation>
    </message>
</context>
<context>
    <name>lc::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Nivel</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;New Level…</source>
        <translation>&amp;Nuevo nivel…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Probar</translation>
    </message>
    <message>
        <source>Try the level as it is, unranked. The same key comes back.</source>
        <translation>Prueba el nivel tal como está, sin puntuar. La misma tecla vuelve.</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Save the level and play it for a score.</source>
        <translation>Guarda el nivel y juégalo para puntuar.</translation>
    </message>
    <message>
        <source>S&amp;hare</source>
        <translation>Com&amp;partir</translation>
    </message>
    <message>
        <source>&amp;Leaderboards</source>
        <translation>&amp;Clasificaciones</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Puestos</translation>
    </message>
    <message>
        <source>Settin&amp;gs…</source>
        <translation>&amp;Ajustes…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>Cómo &amp;jugar</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Open from &amp;Library</source>
        <translation>Abrir de la &amp;biblioteca</translation>
    </message>
    <message>
        <source>&amp;Import into Library…</source>
        <translation>&amp;Importar a la biblioteca…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar co&amp;mo…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Vaciar la lista</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Pastes copied tiles, or opens a share code or a level’s JSON.</source>
        <translation>Pega las piezas copiadas, o abre un código de nivel o el JSON de un nivel.</translation>
    </message>
    <message>
        <source>&amp;Overlays</source>
        <translation>S&amp;uperposiciones</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Paneles</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>&amp;Restablecer la disposición</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>Full &amp;Screen</source>
        <translation>Pantalla co&amp;mpleta</translation>
    </message>
    <message>
        <source>&amp;About LevelCrafter</source>
        <translation>&amp;Acerca de LevelCrafter</translation>
    </message>
    <message>
        <source>About LevelCrafter</source>
        <translation>Acerca de LevelCrafter</translation>
    </message>
    <message>
        <source>LevelCrafter %1

Paint a level, see it proved winnable, play it and share it.
Free software under the MIT licence, built with Qt %2.</source>
        <translation>LevelCrafter %1

Pinta un nivel, comprueba que se puede ganar, juégalo y compártelo.
Software libre con licencia MIT, hecho con Qt %2.</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>&amp;Buscar una orden…</translation>
    </message>
    <message>
        <source>“%1” is no longer there, and has been taken off the list.</source>
        <translation>«%1» ya no está y se quitó de la lista.</translation>
    </message>
    <message>
        <source>Ne&amp;xt Tab</source>
        <translation>Pestaña siguien&amp;te</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>P&amp;estaña anterior</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>&amp;Cerrar pestaña</translation>
    </message>
    <message>
        <source>Host a Club…</source>
        <translation>Abrir un club…</translation>
    </message>
</context>
<context>
    <name>lc::Minimap</name>
    <message>
        <source>Map of the board</source>
        <translation>Mapa del tablero</translation>
    </message>
</context>
<context>
    <name>lc::ModerationController</name>
    <message>
        <source>Moderation</source>
        <translation>Moderación</translation>
    </message>
    <message>
        <source>You are no longer a moderator of this community.</source>
        <translation>Ya no moderas esta comunidad.</translation>
    </message>
    <message>
        <source>Moderation (%1)</source>
        <translation>Moderación (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln reported thing(s) to look at</source>
        <translation>
            <numerusform>%Ln elemento denunciado por revisar</numerusform>
            <numerusform>%Ln elementos denunciados por revisar</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop &amp;Featuring</source>
        <translation>De&amp;jar de destacar</translation>
    </message>
    <message>
        <source>&amp;Feature This Level</source>
        <translation>Des&amp;tacar este nivel</translation>
    </message>
    <message>
        <source>&amp;Hide This Level</source>
        <translation>&amp;Ocultar este nivel</translation>
    </message>
    <message>
        <source>Ba&amp;n %1</source>
        <translation>E&amp;xpulsar a %1</translation>
    </message>
    <message>
        <source>&amp;Hide This Comment</source>
        <translation>&amp;Ocultar este comentario</translation>
    </message>
</context>
<context>
    <name>lc::ModerationPage</name>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Undo this</source>
        <translation>Deshacer esto</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>Buscar en el registro</translation>
    </message>
    <message>
        <source>Search by level or player</source>
        <translation>Buscar por nivel o jugador</translation>
    </message>
    <message>
        <source>Moderation</source>
        <translation>Moderación</translation>
    </message>
    <message>
        <source>A featured puzzle counts on the Featured leaderboard.</source>
        <translation>Un puzle destacado cuenta en la clasificación «Destacados».</translation>
    </message>
    <message>
        <source>Nobody else sees what is hidden.</source>
        <translation>Nadie más ve lo que está oculto.</translation>
    </message>
    <message>
        <source>Closes these reports, and changes nothing else.</source>
        <translation>Cierra estas denuncias y no cambia nada más.</translation>
    </message>
    <message>
        <source>Open reports</source>
        <translation>Denuncias abiertas</translation>
    </message>
    <message>
        <source>No open reports</source>
        <translation>No hay denuncias abiertas</translation>
    </message>
    <message>
        <source>What players report will be here.
To feature or hide something that nobody has reported, open its level in Community and use the ⋯ menu.</source>
        <translation>Aquí aparecerá lo que denuncien los jugadores.
Para destacar u ocultar algo que nadie ha denunciado, abre su nivel en Comunidad y usa el menú ⋯.</translation>
    </message>
    <message>
        <source>Show comment</source>
        <translation>Mostrar comentario</translation>
    </message>
    <message>
        <source>Hide comment</source>
        <translation>Ocultar comentario</translation>
    </message>
    <message>
        <source>Show level</source>
        <translation>Mostrar nivel</translation>
    </message>
    <message>
        <source>Hide level</source>
        <translation>Ocultar nivel</translation>
    </message>
    <message>
        <source>Lift ban</source>
        <translation>Anular expulsión</translation>
    </message>
    <message>
        <source>Ban author</source>
        <translation>Expulsar al autor</translation>
    </message>
    <message>
        <source>Stop featuring</source>
        <translation>Dejar de destacar</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Destacar</translation>
    </message>
    <message>
        <source>Reports (%1)</source>
        <translation>Denuncias (%1)</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Denuncias</translation>
    </message>
    <message>
        <source>Nothing has been done yet</source>
        <translation>Aún no se ha hecho nada</translation>
    </message>
    <message>
        <source>Deal with a report, and it will be here to undo.</source>
        <translation>Resuelve una denuncia y podrás deshacerlo aquí.</translation>
    </message>
    <message>
        <source>No entry matches</source>
        <translation>Ninguna entrada coincide</translation>
    </message>
    <message>
        <source>Try a piece of a level’s name, or of a player’s.</source>
        <translation>Prueba con parte del nombre de un nivel o de un jugador.</translation>
    </message>
</context>
<context>
    <name>lc::ModeratorActions</name>
    <message>
        <source>That has been dealt with already. The log shows how.</source>
        <translation>Eso ya está resuelto. El registro muestra cómo.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
</context>
<context>
    <name>lc::Navigator</name>
    <message>
        <source>Places</source>
        <translation>Secciones</translation>
    </message>
</context>
<context>
    <name>lc::NetworkBar</name>
    <message>
        <source>Wi-Fi</source>
        <translation>Wi-Fi</translation>
    </message>
    <message>
        <source>Open to my network</source>
        <translation>Abrir a mi red</translation>
    </message>
    <message>
        <source>Close to the network</source>
        <translation>Cerrar a la red</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Anyone with the room code can join, on any network that this computer is on.</source>
        <translation>Quien tenga el código de sala puede unirse desde cualquier red de este equipo.</translation>
    </message>
    <message>
        <source>Anyone on this network who has the room code can join.</source>
        <translation>Quien esté en esta red y tenga el código de sala puede unirse.</translation>
    </message>
    <message>
        <source>This computer has left the network that the club was on.</source>
        <translation>Este equipo ha salido de la red en la que estaba el club.</translation>
    </message>
    <message>
        <source>Only this computer can reach the club.</source>
        <translation>Solo este equipo puede acceder al club.</translation>
    </message>
    <message>
        <source>This computer is on no network. Join a Wi-Fi or a phone’s hotspot; it needs no internet.</source>
        <translation>Este equipo no está en ninguna red. Conéctate a una Wi-Fi o a un móvil; no hace falta internet.</translation>
    </message>
    <message>
        <source>Open on %1. The connection is not encrypted.</source>
        <translation>Abierto en %1. La conexión no está cifrada.</translation>
    </message>
    <message>
        <source>Once you open it, anyone on that network with the room code can join.</source>
        <translation>Al abrirlo, cualquiera de esa red podrá unirse con el código de sala.</translation>
    </message>
</context>
<context>
    <name>lc::NewLevelDialog</name>
    <message>
        <source>Another</source>
        <translation>Otra</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>Nuevo nivel</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The same seed gives the same level on any computer</source>
        <translation>La misma semilla da el mismo nivel en cualquier equipo</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>Difficulty and size</source>
        <translation>Dificultad y tamaño</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>A bare board. The Solver panel says what it still needs.</source>
        <translation>Un tablero vacío. El panel «Solucionador» dice qué le falta.</translation>
    </message>
    <message>
        <source>A seed goes up to %1.</source>
        <translation>Una semilla llega hasta %1.</translation>
    </message>
    <message>
        <source>Untitled level</source>
        <translation>Nivel sin título</translation>
    </message>
    <message>
        <source>Tick what the level must need, or let the seed choose.</source>
        <translation>Marca lo que debe necesitar el nivel o deja que elija la semilla.</translation>
    </message>
</context>
<context>
    <name>lc::ObjectEditor</name>
    <message>
        <source>Move: %1</source>
        <translation>Mover: %1</translation>
    </message>
    <message>
        <source>Resize: %1</source>
        <translation>Redimensionar: %1</translation>
    </message>
    <message>
        <source>Shape the motion: %1</source>
        <translation>Ajustar el movimiento: %1</translation>
    </message>
    <message>
        <source>Add a point: %1</source>
        <translation>Añadir un punto: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n objeto</numerusform>
            <numerusform>%n objetos</numerusform>
        </translation>
    </message>
    <message>
        <source>Place: %1</source>
        <translation>Colocar: %1</translation>
    </message>
    <message>
        <source>Duplicate: %1</source>
        <translation>Duplicar: %1</translation>
    </message>
    <message>
        <source>A level has only one of these.</source>
        <translation>Un nivel solo tiene uno de estos.</translation>
    </message>
    <message>
        <source>Remove a point: %1</source>
        <translation>Quitar un punto: %1</translation>
    </message>
    <message>
        <source>A path needs at least one point.</source>
        <translation>Un recorrido necesita al menos un punto.</translation>
    </message>
    <message>
        <source>Delete: %1</source>
        <translation>Eliminar: %1</translation>
    </message>
    <message numerus="yes">
        <source>The clipboard takes up to %n object(s). Duplicate takes more.</source>
        <translation>
            <numerusform>El portapapeles admite hasta %n objeto. Duplicar admite más.</numerusform>
            <numerusform>El portapapeles admite hasta %n objetos. Duplicar admite más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>Cambiar: %1</translation>
    </message>
</context>
<context>
    <name>lc::ObjectList</name>
    <message>
        <source>Snap</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Hold Ctrl to drag without it.</source>
        <translation>Mantén Ctrl para arrastrar sin él.</translation>
    </message>
    <message>
        <source>Snap to whole tiles</source>
        <translation>Ajustar a piezas enteras</translation>
    </message>
    <message>
        <source>Snap to half tiles</source>
        <translation>Ajustar a medias piezas</translation>
    </message>
    <message>
        <source>Snap to quarter tiles</source>
        <translation>Ajustar a cuartos de pieza</translation>
    </message>
    <message>
        <source>No snapping</source>
        <translation>Sin ajuste</translation>
    </message>
    <message>
        <source>Objects in the level</source>
        <translation>Objetos del nivel</translation>
    </message>
</context>
<context>
    <name>lc::ObjectModel</name>
    <message>
        <source>%1 in column %2, row %3</source>
        <translation>%1 en la columna %2, fila %3</translation>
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
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Blocked player</source>
        <translation>Jugador bloqueado</translation>
    </message>
    <message>
        <source>Higher places</source>
        <translation>Puestos superiores</translation>
    </message>
    <message>
        <source>Lower places</source>
        <translation>Puestos inferiores</translation>
    </message>
    <message>
        <source>Jump to me</source>
        <translation>Ir a mi puesto</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Competir</translation>
    </message>
    <message>
        <source>Online leaderboard</source>
        <translation>Clasificación en línea</translation>
    </message>
    <message>
        <source>This level is not online. Once it is published, it has a leaderboard here.</source>
        <translation>Este nivel no está en línea. Cuando se publique, tendrá aquí una clasificación.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>Nobody is ranked here yet.</source>
        <translation>Aún no hay nadie clasificado aquí.</translation>
    </message>
    <message>
        <source>Play against the ghost of the chosen run, or else of the first</source>
        <translation>Juega contra el fantasma de la partida elegida o, si no, de la primera</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln jugador</numerusform>
            <numerusform>%Ln jugadores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) could not be read</source>
        <translation>
            <numerusform>no se pudo leer %n fila</numerusform>
            <numerusform>no se pudieron leer %n filas</numerusform>
        </translation>
    </message>
    <message>
        <source>Win it to watch their runs</source>
        <translation>Gánalo para ver sus partidas</translation>
    </message>
    <message>
        <source>You are number %L1</source>
        <translation>Estás en el puesto %L1</translation>
    </message>
</context>
<context>
    <name>lc::OutboxStatusLine</name>
    <message>
        <source>Send now</source>
        <translation>Enviar ahora</translation>
    </message>
    <message>
        <source>Log in again to send.</source>
        <translation>Vuelve a iniciar sesión para enviar.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) waiting to be sent.</source>
        <translation>
            <numerusform>%Ln partida pendiente de envío.</numerusform>
            <numerusform>%Ln partidas pendientes de envío.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) being checked.</source>
        <translation>
            <numerusform>%Ln partida en comprobación.</numerusform>
            <numerusform>%Ln partidas en comprobación.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>lc::OverlayBar</name>
    <message>
        <source>Route</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>The way that the solver takes.</source>
        <translation>El camino que sigue el solucionador.</translation>
    </message>
    <message>
        <source>Patrols</source>
        <translation>Patrullas</translation>
    </message>
    <message>
        <source>The lane of each danger.</source>
        <translation>El carril de cada peligro.</translation>
    </message>
    <message>
        <source>Unreachable Cells</source>
        <translation>Casillas inalcanzables</translation>
    </message>
    <message>
        <source>Where the player can never get to.</source>
        <translation>Donde el jugador nunca puede llegar.</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Muertes</translation>
    </message>
    <message>
        <source>Where runs on this board have died.</source>
        <translation>Dónde han muerto las partidas en este tablero.</translation>
    </message>
    <message>
        <source>Reach of a Jump</source>
        <translation>Alcance de un salto</translation>
    </message>
    <message>
        <source>How far the player can jump from the cursor.</source>
        <translation>Hasta dónde puede saltar el jugador desde el cursor.</translation>
    </message>
</context>
<context>
    <name>lc::PackChooser</name>
    <message>
        <source>Host a club</source>
        <translation>Abrir un club</translation>
    </message>
    <message>
        <source>Everyone in the room joins in a phone’s browser, to play, race and hand in levels. They need no account, no app and no internet.</source>
        <translation>Todos se unen desde el navegador del móvil para jugar, competir y entregar niveles. No necesitan cuenta, aplicación ni internet.</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Desde un archivo…</translation>
    </message>
    <message>
        <source>Pick the levels to start with</source>
        <translation>Elige los niveles para empezar</translation>
    </message>
    <message>
        <source>Earlier clubs</source>
        <translation>Clubes anteriores</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>A club that you host is kept here, with its guests and results, to go on another day.</source>
        <translation>Tus clubes se guardan aquí, con sus invitados y resultados, para seguir otro día.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln guest(s)</source>
        <translation>
            <numerusform>%Ln invitado</numerusform>
            <numerusform>%Ln invitados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln nivel</numerusform>
            <numerusform>%Ln niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>Your pack</source>
        <translation>Tu paquete</translation>
    </message>
</context>
<context>
    <name>lc::PackEditor</name>
    <message>
        <source>A bit of story, or a tip. It may stay empty.</source>
        <translation>Un poco de historia o un consejo. Puede quedar vacío.</translation>
    </message>
    <message>
        <source>Shown once every level is won.</source>
        <translation>Se muestra al ganar todos los niveles.</translation>
    </message>
    <message>
        <source>Edit Pack</source>
        <translation>Editar paquete</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Difficulty along the pack, as the solver rates it</source>
        <translation>Dificultad a lo largo del paquete, según el solucionador</translation>
    </message>
    <message>
        <source>Levels in the order of play</source>
        <translation>Niveles en orden de juego</translation>
    </message>
    <message>
        <source>Drag the levels into their order.</source>
        <translation>Arrastra los niveles para ordenarlos.</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>Adelantar</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Retrasar</translation>
    </message>
    <message>
        <source>Text before this level</source>
        <translation>Texto antes de este nivel</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>The title and the author can each have up to %1 characters.</source>
        <translation>El título y el autor pueden tener hasta %1 caracteres cada uno.</translation>
    </message>
    <message>
        <source>A text can have up to %L1 characters.</source>
        <translation>Un texto puede tener hasta %L1 caracteres.</translation>
    </message>
    <message>
        <source>The pack is not saved. %1</source>
        <translation>El paquete no se guardó. %1</translation>
    </message>
    <message>
        <source>Difficulty %1 of 10</source>
        <translation>Dificultad %1 de 10</translation>
    </message>
    <message>
        <source>No win is known</source>
        <translation>No se conoce ninguna victoria</translation>
    </message>
    <message>
        <source>Text before “%1”</source>
        <translation>Texto antes de «%1»</translation>
    </message>
</context>
<context>
    <name>lc::PadSettings</name>
    <message>
        <source>Press a button</source>
        <translation>Pulsa un botón</translation>
    </message>
    <message>
        <source>%1 was the button for “%2”, which now has %3.</source>
        <translation>%1 era el botón de «%2», que ahora tiene %3.</translation>
    </message>
    <message>
        <source>Gamepads need the SDL2 library, which did not start. %1</source>
        <translation>Los mandos necesitan la biblioteca SDL2, que no se ha iniciado. %1</translation>
    </message>
    <message>
        <source>No gamepad is plugged in. You can plug one in at any time.</source>
        <translation>No hay ningún mando conectado. Puedes conectar uno en cualquier momento.</translation>
    </message>
    <message>
        <source>Plugged in: %1</source>
        <translation>Conectado: %1</translation>
    </message>
    <message>
        <source>The d-pad and the left stick always move. In menus, %1 chooses and %2 goes back.</source>
        <translation>La cruceta y la palanca izquierda siempre mueven. En los menús, %1 elige y %2 vuelve atrás.</translation>
    </message>
    <message>
        <source>Usual Buttons</source>
        <translation>Botones habituales</translation>
    </message>
</context>
<context>
    <name>lc::PagedList</name>
    <message>
        <source>The last pages had nothing to show.</source>
        <translation>Las últimas páginas no tenían nada que mostrar.</translation>
    </message>
</context>
<context>
    <name>lc::PalettePanel</name>
    <message>
        <source>Key %1.</source>
        <translation>Tecla %1.</translation>
    </message>
    <message>
        <source>Key %1; press it again for the next tile.</source>
        <translation>Tecla %1; vuelve a pulsarla para la pieza siguiente.</translation>
    </message>
    <message>
        <source>Key %1; press it again to turn the tile.</source>
        <translation>Tecla %1; vuelve a pulsarla para girar la pieza.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Key O takes the next object.</source>
        <translation>La tecla O toma el objeto siguiente.</translation>
    </message>
    <message>
        <source>Nothing matches. Esc clears the search.</source>
        <translation>No hay coincidencias. Esc borra la búsqueda.</translation>
    </message>
    <message>
        <source>Search the palette</source>
        <translation>Buscar en la paleta</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
</context>
<context>
    <name>lc::PixelCanvas</name>
    <message>
        <source>Pixels</source>
        <translation>Píxeles</translation>
    </message>
</context>
<context>
    <name>lc::PlayPage</name>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Race the ghost of your best run</source>
        <translation>Compite con el fantasma de tu mejor partida</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Hint (%1). The run is then not ranked.</source>
        <translation>Pista (%1). La partida deja de puntuar.</translation>
    </message>
    <message>
        <source>Start again (%1)</source>
        <translation>Reiniciar (%1)</translation>
    </message>
    <message>
        <source>Pause (%1)</source>
        <translation>Pausa (%1)</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Leave the level</source>
        <translation>Salir del nivel</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin del juego</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Racing the ghost of %1</source>
        <translation>Contra el fantasma de %1</translation>
    </message>
    <message>
        <source>%1, %2 of %3</source>
        <translation>%1, %2 de %3</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Volver al editor</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>The last level is cleared!</source>
        <translation>¡Último nivel superado!</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>¡Nivel superado!</translation>
    </message>
    <message>
        <source>Your run is kept if you leave. Starting again ends it.</source>
        <translation>Tu partida se conserva si sales. Reiniciar la termina.</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>%1 %2 or a click tries again.</source>
        <translation>%1 %2 o un clic para reintentar.</translation>
    </message>
    <message>
        <source>The time is up.</source>
        <translation>Se acabó el tiempo.</translation>
    </message>
    <message>
        <source>Opening the level…</source>
        <translation>Abriendo el nivel…</translation>
    </message>
    <message>
        <source>Undo a move (%1). Hold it to rewind.</source>
        <translation>Deshacer un paso (%1). Mantén pulsado para rebobinar.</translation>
    </message>
    <message>
        <source>Redo a move (%1)</source>
        <translation>Rehacer un paso (%1)</translation>
    </message>
    <message>
        <source>%1 %2 takes the move back. %3 or a click starts again.</source>
        <translation>%1 %2 deshace el paso. %3 o un clic reinicia.</translation>
    </message>
    <message>
        <source>%1 chooses, and %2 goes back.</source>
        <translation>%1 elige y %2 vuelve atrás.</translation>
    </message>
    <message>
        <source>%1 %2 tries again.</source>
        <translation>%1 Con %2 lo intentas de nuevo.</translation>
    </message>
    <message>
        <source>%1 %2 takes the move back. %3 starts again.</source>
        <translation>%1 %2 deshace el paso. %3 empieza de nuevo.</translation>
    </message>
    <message>
        <source>Rewind, unranked</source>
        <translation>Rebobinar, sin puntuar</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play-test. %1 goes back to the editor.</source>
        <translation>Prueba. %1 vuelve al editor.</translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation>Prueba</translation>
    </message>
</context>
<context>
    <name>lc::PlayableLevels</name>
    <message>
        <source>Best %1</source>
        <translation>Récord %1</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>Sin superar</translation>
    </message>
    <message>
        <source>%1 · by %2</source>
        <translation>%1 · de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n badge(s)</source>
        <translation>
            <numerusform>%n insignia</numerusform>
            <numerusform>%n insignias</numerusform>
        </translation>
    </message>
    <message>
        <source>Cleared with undo</source>
        <translation>Superado con deshacer</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>the level to play</comment>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>lc::ProblemButton</name>
    <message>
        <source>Show on the board</source>
        <translation>Mostrar en el tablero</translation>
    </message>
</context>
<context>
    <name>lc::ProfileCard</name>
    <message>
        <source>&amp;Username</source>
        <translation>&amp;Usuario</translation>
    </message>
    <message>
        <source>Make a hero from a picture of your own</source>
        <translation>Crea un héroe con una imagen tuya</translation>
    </message>
    <message>
        <source>Your hero in play</source>
        <translation>Tu héroe en el juego</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
</context>
<context>
    <name>lc::ProfileList</name>
    <message>
        <source>Remove this profile</source>
        <translation>Quitar este perfil</translation>
    </message>
    <message>
        <source>Bring back a removed profile</source>
        <translation>Recuperar un perfil quitado</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Perfiles</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Add a profile</source>
        <translation>Añadir un perfil</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Removed “%1” and their scores. Their levels stay.</source>
        <translation>Se quitó a «%1» con sus puntuaciones. Sus niveles se quedan.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
</context>
<context>
    <name>lc::ProfilePage</name>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Total score</source>
        <translation>Puntos totales</translation>
    </message>
    <message>
        <source>Puzzles won</source>
        <translation>Puzles ganados</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>En línea</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>Mis niveles</translation>
    </message>
    <message>
        <source>No levels yet</source>
        <translation>Aún no hay niveles</translation>
    </message>
    <message>
        <source>The levels that you save will be here.</source>
        <translation>Aquí estarán los niveles que guardes.</translation>
    </message>
    <message>
        <source>Make a level</source>
        <translation>Crear un nivel</translation>
    </message>
    <message>
        <source>Recent plays</source>
        <translation>Últimas partidas</translation>
    </message>
    <message>
        <source>No wins yet</source>
        <translation>Aún no hay victorias</translation>
    </message>
    <message>
        <source>Every win is kept here, to watch again.</source>
        <translation>Cada victoria se guarda aquí, para volver a verla.</translation>
    </message>
    <message>
        <source>Play the first level</source>
        <translation>Jugar el primer nivel</translation>
    </message>
    <message>
        <source>#%1</source>
        <comment>place in a ranking</comment>
        <translation>n.º %1</translation>
    </message>
    <message>
        <source>Rank, out of %1</source>
        <translation>Puesto, de %1</translation>
    </message>
    <message>
        <source>Not ranked yet</source>
        <translation>Aún sin puesto</translation>
    </message>
</context>
<context>
    <name>lc::ProgressTask</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>lc::Projector</name>
    <message>
        <source>Projector</source>
        <translation>Proyector</translation>
    </message>
    <message>
        <source>The room is locked.</source>
        <translation>La sala está bloqueada.</translation>
    </message>
    <message>
        <source>Phones cannot join yet: the club is not open to a network.</source>
        <translation>Los móviles aún no pueden unirse: el club no está abierto a una red.</translation>
    </message>
    <message>
        <source>Who will be the first?</source>
        <translation>¿Quién será el primero?</translation>
    </message>
    <message numerus="yes">
        <source>%Ln guest(s) here</source>
        <translation>
            <numerusform>%Ln invitado aquí</numerusform>
            <numerusform>%Ln invitados aquí</numerusform>
        </translation>
    </message>
    <message>
        <source>Win a level to get on the board.</source>
        <translation>Gana un nivel para entrar en la clasificación.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln nivel</numerusform>
            <numerusform>%Ln niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>Points from every level</source>
        <translation>Puntos de todos los niveles</translation>
    </message>
    <message numerus="yes">
        <source>Won by %Ln guest(s)</source>
        <translation>
            <numerusform>Ganado por %Ln invitado</numerusform>
            <numerusform>Ganado por %Ln invitados</numerusform>
        </translation>
    </message>
    <message>
        <source>Made by %1</source>
        <translation>Creado por %1</translation>
    </message>
    <message>
        <source>Nobody has won this level yet.</source>
        <translation>Nadie ha ganado este nivel todavía.</translation>
    </message>
    <message>
        <source>Get ready for a timed round</source>
        <translation>Prepárate para una ronda con tiempo</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message>
        <source>Your best run counts. Go!</source>
        <translation>Cuenta tu mejor partida. ¡Ya!</translation>
    </message>
    <message>
        <source>Everyone plays this level against the clock.</source>
        <translation>Todos juegan este nivel contra el reloj.</translation>
    </message>
    <message>
        <source>Nobody won this round.</source>
        <translation>Nadie ganó esta ronda.</translation>
    </message>
    <message>
        <source>The round’s best runs, together</source>
        <translation>Las mejores partidas de la ronda, a la vez</translation>
    </message>
    <message>
        <source>The best runs, together</source>
        <translation>Las mejores partidas, a la vez</translation>
    </message>
    <message>
        <source>The race is open. Join it on your screen.</source>
        <translation>La carrera está abierta. Únete desde tu pantalla.</translation>
    </message>
    <message>
        <source>Everyone runs the same maze. The first to the flag wins.</source>
        <translation>Todos corren por el mismo laberinto. Gana quien llegue antes a la bandera.</translation>
    </message>
    <message>
        <source>Maze race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>In LevelCrafter, join %1</source>
        <translation>En LevelCrafter, únete a %1</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>Prepárate</translation>
    </message>
    <message numerus="yes">
        <source>%Ln runner(s)</source>
        <translation>
            <numerusform>%Ln corredor</numerusform>
            <numerusform>%Ln corredores</numerusform>
        </translation>
    </message>
    <message>
        <source>The ghosts come when the time is up</source>
        <translation>Los fantasmas saldrán cuando se acabe el tiempo</translation>
    </message>
</context>
<context>
    <name>lc::ProjectorControls</name>
    <message>
        <source>Start the round</source>
        <translation>Empezar la ronda</translation>
    </message>
    <message>
        <source>Stop the clock</source>
        <translation>Parar el reloj</translation>
    </message>
    <message>
        <source>Close the round</source>
        <translation>Cerrar la ronda</translation>
    </message>
    <message>
        <source>Open the race</source>
        <translation>Abrir la carrera</translation>
    </message>
    <message>
        <source>Start the race</source>
        <translation>Empezar la carrera</translation>
    </message>
    <message>
        <source>Stop, and go back to the lobby</source>
        <translation>Parar y volver a la sala de espera</translation>
    </message>
    <message>
        <source>Join the race</source>
        <translation>Unirse a la carrera</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Copiar la invitación</translation>
    </message>
    <message>
        <source>Close the race</source>
        <translation>Cerrar la carrera</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenida</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>One level</source>
        <translation>Un nivel</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Ghosts</source>
        <translation>Fantasmas</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n segundo</numerusform>
            <numerusform>%n segundos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minuto</numerusform>
            <numerusform>%n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Maze size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Guests scan the QR code or type the address, and appear here. They can play at once.</source>
        <translation>Los invitados escanean el código QR o escriben la dirección y aparecen aquí. Pueden jugar enseguida.</translation>
    </message>
    <message>
        <source>Each level gives 100 points to its best guest, and at least 50 to everyone who wins it.</source>
        <translation>Cada nivel da 100 puntos a su mejor invitado y al menos 50 a quien lo gane.</translation>
    </message>
    <message>
        <source>Each guest’s best win of one level.</source>
        <translation>La mejor victoria de cada invitado en un nivel.</translation>
    </message>
    <message>
        <source>The eight best runs of a level play together, again and again.</source>
        <translation>Las ocho mejores partidas de un nivel se reproducen a la vez, una y otra vez.</translation>
    </message>
    <message>
        <source>Start and join</source>
        <translation>Empezar y unirse</translation>
    </message>
    <message>
        <source>Remove a runner…</source>
        <translation>Sacar a un corredor…</translation>
    </message>
    <message>
        <source>Remove a Runner</source>
        <translation>Sacar a un corredor</translation>
    </message>
    <message>
        <source>Who leaves the race? Lock the room too, or they can join again. To keep a guest out, remove them under Guests.</source>
        <translation>¿Quién sale de la carrera? Bloquea también la sala, o podrá volver a entrar. Para dejar fuera a un invitado, expúlsalo en Invitados.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Sacar</translation>
    </message>
</context>
<context>
    <name>lc::ProjectorWindow</name>
    <message>
        <source>Projector — LevelCrafter</source>
        <translation>Proyector — LevelCrafter</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>Pantalla completa (F11)</translation>
    </message>
    <message>
        <source>Back to the studio (Esc)</source>
        <translation>Volver al estudio (Esc)</translation>
    </message>
</context>
<context>
    <name>lc::PropertiesPanel</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>A line for the player</source>
        <translation>Una línea para el jugador</translation>
    </message>
    <message>
        <source>Resize the board</source>
        <translation>Redimensionar el tablero</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>Cambiar el nombre</translation>
    </message>
    <message>
        <source>Change the description</source>
        <translation>Cambiar la descripción</translation>
    </message>
    <message>
        <source>Change the difficulty</source>
        <translation>Cambiar la dificultad</translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>Cambiar: %1</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Change the theme</source>
        <translation>Cambiar el tema</translation>
    </message>
</context>
<context>
    <name>lc::PublishDialog</name>
    <message>
        <source>&amp;Public: anyone can find it</source>
        <translation>&amp;Público: cualquiera puede encontrarlo</translation>
    </message>
    <message>
        <source>&amp;Unlisted: only for those with its link</source>
        <translation>&amp;No listado: solo para quien tenga el enlace</translation>
    </message>
    <message>
        <source>Unpublish</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copiar enlace</translation>
    </message>
    <message>
        <source>Open its page</source>
        <translation>Abrir su página</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Publicar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Unpublished. Its scores and comments come back if you publish it again.</source>
        <translation>Retirado. Sus puntuaciones y comentarios volverán si lo publicas de nuevo.</translation>
    </message>
    <message>
        <source>Copied the link.</source>
        <translation>Enlace copiado.</translation>
    </message>
    <message>
        <source>Published, and up to date.</source>
        <translation>Publicado y al día.</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Consultando al servidor…</translation>
    </message>
    <message>
        <source>It was also changed from another computer. Yours would take the place of that version, which its page can open in the editor.</source>
        <translation>También se cambió desde otro equipo. La tuya sustituiría a esa versión, que puedes abrir en el editor desde su página.</translation>
    </message>
    <message>
        <source>It was changed from another computer. Its page can open that version in the editor.</source>
        <translation>Se cambió desde otro equipo. Puedes abrir esa versión en el editor desde su página.</translation>
    </message>
    <message>
        <source>It goes out under the name %1, with a winning run as proof.</source>
        <translation>Sale con el nombre %1, con una partida ganada como prueba.</translation>
    </message>
    <message>
        <source>You have changed it since it was published. A changed board starts a fresh leaderboard.</source>
        <translation>Lo has cambiado desde que se publicó. Un tablero cambiado empieza una clasificación nueva.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Sustituirlo</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>It is online.</source>
        <translation>Está en línea.</translation>
    </message>
    <message>
        <source>You have a level of this name online. This adds another, unless that one is from a try that got no answer. To change that one, open it from its page.</source>
        <translation>Tienes un nivel con este nombre en línea. Esto añade otro, salvo que aquel venga de un intento sin respuesta. Para cambiarlo, ábrelo desde su página.</translation>
    </message>
    <message>
        <source>The server did not accept it. %1</source>
        <translation>El servidor no lo aceptó. %1</translation>
    </message>
    <message>
        <source>It is being checked. Others get it once the server has replayed its winning run.</source>
        <translation>Se está comprobando. Los demás lo tendrán cuando el servidor haya reproducido su partida ganadora.</translation>
    </message>
    <message>
        <source>It waits to be checked. %1</source>
        <translation>Espera a ser comprobado. %1</translation>
    </message>
    <message>
        <source>The server has it.</source>
        <translation>El servidor lo ha recibido.</translation>
    </message>
    <message>
        <source>It did not pass the server’s check.</source>
        <translation>No superó la comprobación del servidor.</translation>
    </message>
</context>
<context>
    <name>lc::RaceSpectatorView</name>
    <message>
        <source>Time is up</source>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message>
        <source>Nobody reached the flag.</source>
        <translation>Nadie llegó a la bandera.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
</context>
<context>
    <name>lc::ReplayPage</name>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Reproducir o pausar (Espacio)</translation>
    </message>
    <message>
        <source>Save replay…</source>
        <translation>Guardar repetición…</translation>
    </message>
    <message>
        <source>One tick back (Left)</source>
        <translation>Un tic atrás (Izquierda)</translation>
    </message>
    <message>
        <source>One tick on (Right)</source>
        <translation>Un tic adelante (Derecha)</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Speed (Up and Down)</source>
        <translation>Velocidad (Arriba y Abajo)</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Turn %L1 / %L2</source>
        <translation>Turno %L1 / %L2</translation>
    </message>
    <message>
        <source>Won with a score of %1.</source>
        <translation>Victoria con una puntuación de %1.</translation>
    </message>
    <message>
        <source>The run was lost here.</source>
        <translation>Aquí se perdió la partida.</translation>
    </message>
    <message>
        <source>The recording ends here.</source>
        <translation>Aquí termina la grabación.</translation>
    </message>
    <message>
        <source>%1. The first move is still to come.</source>
        <translation>%1. El primer paso aún está por llegar.</translation>
    </message>
    <message>
        <source>Copy solution</source>
        <translation>Copiar solución</translation>
    </message>
    <message>
        <source>Play or pause (%1)</source>
        <translation>Reproducir o pausar (%1)</translation>
    </message>
    <message>
        <source>Save as animated GIF…</source>
        <translation>Guardar como GIF animado…</translation>
    </message>
</context>
<context>
    <name>lc::ReportActions</name>
    <message>
        <source>&amp;Report This Level…</source>
        <translation>&amp;Denunciar este nivel…</translation>
    </message>
    <message>
        <source>&amp;Report This Comment…</source>
        <translation>&amp;Denunciar este comentario…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Denunciar</translation>
    </message>
    <message>
        <source>Reported. Thank you.</source>
        <translation>Denunciado. Gracias.</translation>
    </message>
    <message>
        <source>&amp;Block %1</source>
        <translation>&amp;Bloquear a %1</translation>
    </message>
    <message>
        <source>You no longer see the levels and comments of %1. Your profile lists whom you have blocked.</source>
        <translation>Ya no ves los niveles ni los comentarios de %1. Tu perfil muestra a quién has bloqueado.</translation>
    </message>
    <message>
        <source>What is wrong? Only those who run or moderate this community read it.</source>
        <translation>¿Qué ocurre? Solo lo leen quienes gestionan o moderan esta comunidad.</translation>
    </message>
</context>
<context>
    <name>lc::ResizeDialog</name>
    <message>
        <source>Resize the Board</source>
        <translation>Redimensionar el tablero</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abajo a la derecha</translation>
    </message>
    <message>
        <source>Width and height</source>
        <translation>Ancho y alto</translation>
    </message>
    <message>
        <source>Keep the board at</source>
        <translation>Anclar el tablero</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionar</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) will be cut off.</source>
        <translation>
            <numerusform>Se cortará %n pieza.</numerusform>
            <numerusform>Se cortarán %n piezas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) will be cut off.</source>
        <translation>
            <numerusform>Se cortará %n objeto.</numerusform>
            <numerusform>Se cortarán %n objetos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lc::RunRecorder</name>
    <message>
        <source>Your earlier win could not be kept. %1</source>
        <translation>No se pudo guardar tu victoria anterior. %1</translation>
    </message>
</context>
<context>
    <name>lc::SaveController</name>
    <message>
        <source>Autosave failed. %1</source>
        <translation>Falló el guardado automático. %1</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>“%1” was changed by another program, and has been reloaded.</source>
        <translation>Otro programa cambió «%1», y se ha recargado.</translation>
    </message>
    <message>
        <source>Level JSON</source>
        <translation>JSON de nivel</translation>
    </message>
    <message>
        <source>“%1” has been deleted or moved. The level is still here.</source>
        <translation>«%1» se ha eliminado o movido. El nivel sigue aquí.</translation>
    </message>
    <message>
        <source>Save It Again</source>
        <translation>Guardarlo de nuevo</translation>
    </message>
    <message>
        <source>“%1” was changed by another program, and cannot be read. %2</source>
        <translation>Otro programa cambió «%1», y no se puede leer. %2</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Sobrescribir</translation>
    </message>
    <message>
        <source>“%1” was changed by another program, and you have unsaved changes. Reload it, or overwrite it with yours?</source>
        <translation>Otro programa cambió «%1», y tienes cambios sin guardar. ¿Recargarlo o sobrescribirlo con los tuyos?</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>“%1”, which was open before, is kept in your library.</source>
        <translation>«%1», que estaba abierto antes, se conserva en tu biblioteca.</translation>
    </message>
    <message>
        <source>&amp;Discard Changes</source>
        <translation>&amp;Descartar cambios</translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation>¿Guardar los cambios en «%1»?</translation>
    </message>
    <message>
        <source>Without saving, the level stays as it was last saved.</source>
        <translation>Si no guardas, el nivel queda como se guardó por última vez.</translation>
    </message>
    <message>
        <source>Without saving, this work is lost.</source>
        <translation>Si no guardas, este trabajo se pierde.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>No se pudo guardar «%1».</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>S&amp;obrescribir</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>Rein&amp;tentar</translation>
    </message>
    <message>
        <source>&amp;Keep for the Next Start</source>
        <translation>Conservar para el &amp;próximo inicio</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar co&amp;mo…</translation>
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
        <translation>Tu fila</translation>
    </message>
    <message>
        <source>Watch this run</source>
        <translation>Ver esta partida</translation>
    </message>
</context>
<context>
    <name>lc::ServerSettings</name>
    <message>
        <source>Use the &amp;community</source>
        <translation>Usar la &amp;comunidad</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Desconectar</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Dirección</translation>
    </message>
    <message>
        <source>Public &amp;key</source>
        <translation>Clave &amp;pública</translation>
    </message>
    <message>
        <source>Whoever looks after this computer has switched it off.</source>
        <translation>Quien administra este equipo la ha desactivado.</translation>
    </message>
    <message>
        <source>Untick this for a classroom: LevelCrafter then hides everything online and contacts nobody.</source>
        <translation>Desmárcalo para un aula: LevelCrafter oculta entonces todo lo que es en línea y no contacta con nadie.</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>Whoever runs your community gives you its address and key.</source>
        <translation>Quien administra tu comunidad te da su dirección y su clave.</translation>
    </message>
    <message>
        <source>Disconnected. Levels that you downloaded stay in your library.</source>
        <translation>Desconectado. Los niveles que descargaste siguen en tu biblioteca.</translation>
    </message>
    <message>
        <source>LEVELCRAFTER_SUPABASE_URL sets the server.</source>
        <translation>LEVELCRAFTER_SUPABASE_URL fija el servidor.</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>Consultando a %1…</translation>
    </message>
    <message>
        <source>Connected.</source>
        <translation>Conectado.</translation>
    </message>
    <message>
        <source>That is a LevelCrafter community, and it answers.</source>
        <translation>Es una comunidad de LevelCrafter, y responde.</translation>
    </message>
</context>
<context>
    <name>lc::SettingsDialog</name>
    <message>
        <source>Press a key</source>
        <translation>Pulsa una tecla</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Usual Keys</source>
        <translation>Teclas habituales</translation>
    </message>
    <message>
        <source>Look and sound</source>
        <translation>Aspecto y sonido</translation>
    </message>
    <message>
        <source>Keys in play</source>
        <translation>Teclas de juego</translation>
    </message>
    <message>
        <source>The arrows always move, and the digits always choose a vent.</source>
        <translation>Las flechas siempre mueven, y las cifras siempre eligen un conducto.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Music</source>
        <translation>&amp;Música</translation>
    </message>
    <message>
        <source>&amp;Effects</source>
        <translation>&amp;Efectos</translation>
    </message>
    <message>
        <source>M&amp;ute all sound</source>
        <translation>&amp;Silenciar todo el sonido</translation>
    </message>
    <message>
        <source>Race the &amp;ghost of my best run</source>
        <translation>Competir con el &amp;fantasma de mi mejor partida</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no shaking, fading or flying sparks</source>
        <translation>Reducir el mo&amp;vimiento: sin temblores, fundidos ni chispas</translation>
    </message>
    <message>
        <source>As the system (%1)</source>
        <translation>Como el sistema (%1)</translation>
    </message>
    <message>
        <source>The language changes when LevelCrafter next starts.</source>
        <translation>El idioma cambiará la próxima vez que se inicie LevelCrafter.</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>Reiniciar ahora</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Every language but English is machine-translated, and may have mistakes.</source>
        <translation>Todos los idiomas salvo el inglés son traducciones automáticas y pueden tener errores.</translation>
    </message>
    <message>
        <source>%1 was the key for “%2”, which now has %3.</source>
        <translation>%1 era la tecla de «%2», que ahora tiene %3.</translation>
    </message>
    <message>
        <source>That key cannot be bound. Press another, or Esc.</source>
        <translation>Esa tecla no se puede asignar. Pulsa otra, o Esc.</translation>
    </message>
</context>
<context>
    <name>lc::SettingsFile</name>
    <message>
        <source>“%1” cannot be read.</source>
        <translation>No se puede leer «%1».</translation>
    </message>
    <message>
        <source>The disk is full or failing.</source>
        <translation>El disco está lleno o falla.</translation>
    </message>
</context>
<context>
    <name>lc::SizeFields</name>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
</context>
<context>
    <name>lc::SolverPanel</name>
    <message>
        <source>Search longer</source>
        <translation>Buscar más</translation>
    </message>
    <message>
        <source>The score of the solver’s run. Medals go by it.</source>
        <translation>La puntuación de la partida del solucionador. Las medallas se basan en ella.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Watch the solver play this route</source>
        <translation>Ver al solucionador jugar esta ruta</translation>
    </message>
    <message>
        <source>The search did not get to the marked places.</source>
        <translation>La búsqueda no llegó a los lugares marcados.</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) cannot be reached.</source>
        <translation>
            <numerusform>No se puede llegar a %n objeto.</numerusform>
            <numerusform>No se puede llegar a %n objetos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The best possible at a person’s pace</source>
        <translation>Lo mejor posible a ritmo humano</translation>
    </message>
    <message>
        <source>The best possible</source>
        <translation>Lo mejor posible</translation>
    </message>
    <message>
        <source>The best found at a person’s pace</source>
        <translation>Lo mejor hallado a ritmo humano</translation>
    </message>
    <message>
        <source>The best found</source>
        <translation>Lo mejor hallado</translation>
    </message>
    <message>
        <source>Looking for better…</source>
        <translation>Buscando algo mejor…</translation>
    </message>
    <message>
        <source>Too long for points: wins rank by time</source>
        <translation>Demasiado largo para puntuar: cuenta el tiempo</translation>
    </message>
    <message>
        <source>Best possible at any speed: %1</source>
        <translation>Lo mejor posible a cualquier ritmo: %1</translation>
    </message>
    <message>
        <source>Best found at any speed: %1</source>
        <translation>Lo mejor hallado a cualquier ritmo: %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>No par</source>
        <translation>Sin par</translation>
    </message>
    <message>
        <source>Par …</source>
        <translation>Par …</translation>
    </message>
    <message>
        <source>Feels: %1, %2 of 10</source>
        <translation>Parece: %1, %2 de 10</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) on this board, %1% cleared</source>
        <translation>
            <numerusform>%n intento en este tablero, %1&#xa0;% de victorias</numerusform>
            <numerusform>%n intentos en este tablero, %1&#xa0;% de victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy solution</source>
        <translation>Copiar solución</translation>
    </message>
    <message>
        <source>Copy the solver’s moves as text</source>
        <translation>Copiar los pasos del solucionador como texto</translation>
    </message>
</context>
<context>
    <name>lc::StarRating</name>
    <message numerus="yes">
        <source>Give %n star(s)</source>
        <translation>
            <numerusform>Dar %n estrella</numerusform>
            <numerusform>Dar %n estrellas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your rating: %n star(s)</source>
        <translation>
            <numerusform>Tu valoración: %n estrella</numerusform>
            <numerusform>Tu valoración: %n estrellas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lc::StudioWindow</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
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
        <translation>Importar a la biblioteca</translation>
    </message>
    <message>
        <source>Community</source>
        <translation>Comunidad</translation>
    </message>
    <message>
        <source>The solver’s run</source>
        <translation>La partida del solucionador</translation>
    </message>
    <message>
        <source>%1, on the level in the editor</source>
        <translation>%1, en el nivel del editor</translation>
    </message>
    <message>
        <source>Your run</source>
        <translation>Tu partida</translation>
    </message>
    <message>
        <source>Your settings could not be saved. %1</source>
        <translation>No se pudieron guardar tus ajustes. %1</translation>
    </message>
    <message>
        <source>%1 Until it opens, levels are kept only with Save As.</source>
        <translation>%1 Hasta que se abra, los niveles solo se conservan con Guardar como.</translation>
    </message>
    <message>
        <source>%1 It opens as soon as it is free.</source>
        <translation>%1 Se abrirá en cuanto quede libre.</translation>
    </message>
    <message>
        <source>The run of %1, %2</source>
        <translation>La partida de %1, %2</translation>
    </message>
    <message>
        <source>The run in “%1”</source>
        <translation>La partida de «%1»</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>The gamepad was unplugged. Plug it in again, or go on with the keyboard.</source>
        <translation>Se ha desconectado el mando. Vuelve a conectarlo o sigue con el teclado.</translation>
    </message>
    <message>
        <source>The run of %1</source>
        <translation>La partida de %1</translation>
    </message>
    <message>
        <source>%1 scored %2, and is number %3 on the leaderboard.</source>
        <translation>%1 logró %2 y ocupa el puesto %3 de la clasificación.</translation>
    </message>
    <message>
        <source>%1 scored %2. This run is not ranked.</source>
        <translation>%1 logró %2. Esta partida no puntúa.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Remove the Run</source>
        <translation>Quitar la partida</translation>
    </message>
    <message>
        <source>Hosting</source>
        <translation>En curso</translation>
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
        <translation>Qué se denunció y por qué</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculto</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Eliminado</translation>
    </message>
    <message>
        <source>Featured</source>
        <translation>Destacado</translation>
    </message>
    <message>
        <source>%1 is banned</source>
        <translation>%1 está expulsado</translation>
    </message>
    <message>
        <source>%1 is a moderator</source>
        <translation>%1 es moderador</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>On “%1”</source>
        <translation>En «%1»</translation>
    </message>
    <message numerus="yes">
        <source>%Ln play(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln report(s)</source>
        <translation>
            <numerusform>%Ln denuncia</numerusform>
            <numerusform>%Ln denuncias</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the latest %1 are shown.</source>
        <translation>Solo se muestran las últimas %1.</translation>
    </message>
    <message>
        <source>No reports go with this entry.</source>
        <translation>Esta entrada no tiene denuncias.</translation>
    </message>
    <message>
        <source>When reported: “%1”</source>
        <translation>Al denunciarse: «%1»</translation>
    </message>
</context>
<context>
    <name>lc::ThemeEditor</name>
    <message>
        <source>Transparent</source>
        <translation>Transparente</translation>
    </message>
    <message>
        <source>Tiles and heroes</source>
        <translation>Piezas y héroes</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Take my picture off this tile</source>
        <translation>Quitar mi dibujo de esta pieza</translation>
    </message>
    <message>
        <source>Repaint the Theme</source>
        <translation>Repintar el tema</translation>
    </message>
    <message>
        <source>Pencil. The right button takes a colour up.</source>
        <translation>Lápiz. El botón derecho toma un color.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation>Otro color…</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>The theme’s own</source>
        <translation>La del tema</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Recreativa</translation>
    </message>
    <message>
        <source>Waltz</source>
        <translation>Vals</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Silencio</translation>
    </message>
    <message>
        <source>Import PNG Sheet…</source>
        <translation>Importar hoja PNG…</translation>
    </message>
    <message>
        <source>Export PNG Sheet…</source>
        <translation>Exportar hoja PNG…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Import a Sheet</source>
        <translation>Importar una hoja</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>Imágenes PNG</translation>
    </message>
    <message>
        <source>sheet</source>
        <translation>hoja</translation>
    </message>
    <message>
        <source>To paint in another program, export the sheet, change its cells, and import it.</source>
        <translation>Para pintar en otro programa, exporta la hoja, cambia sus casillas e impórtala.</translation>
    </message>
    <message>
        <source>The sheet is saved.</source>
        <translation>La hoja se guardó.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>Todos los fotogramas</translation>
    </message>
</context>
<context>
    <name>lc::ThemePicker</name>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Recreativa</translation>
    </message>
    <message>
        <source>Repaint tiles and choose music…</source>
        <translation>Repintar piezas y elegir música…</translation>
    </message>
</context>
<context>
    <name>lc::TileMeaningDialog</name>
    <message>
        <source>Unknown Characters</source>
        <translation>Caracteres desconocidos</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open Only the Other Levels</source>
        <translation>Abrir solo los demás niveles</translation>
    </message>
    <message>
        <source>Choose a tile for each character. Your choice holds wherever it is used.</source>
        <translation>Elige una pieza para cada carácter. Tu elección vale en todos los sitios donde aparece.</translation>
    </message>
    <message>
        <source>What does “%1” stand for?</source>
        <translation>¿Qué representa «%1»?</translation>
    </message>
    <message>
        <source>Choose a tile</source>
        <translation>Elige una pieza</translation>
    </message>
    <message numerus="yes">
        <source>Used %Ln time(s) in all</source>
        <translation>
            <numerusform>Se usa %Ln vez en total</numerusform>
            <numerusform>Se usa %Ln veces en total</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lc::TimeSlider</name>
    <message>
        <source>Pre&amp;view</source>
        <translation>Vista prev&amp;ia</translation>
    </message>
    <message>
        <source>Sets everything in motion, with the solver’s run, while you go on editing.</source>
        <translation>Lo pone todo en movimiento, con la partida del solucionador, mientras sigues editando.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Drag to see where everything is at any moment</source>
        <translation>Arrastra para ver dónde está todo en cada momento</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Turno %1</translation>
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
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Proved winnable</source>
        <translation>Se puede ganar</translation>
    </message>
    <message>
        <source>Winnable, but a draft</source>
        <translation>Se gana, pero es borrador</translation>
    </message>
    <message>
        <source>Not decided</source>
        <translation>Sin decidir</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>No se puede ganar</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>Aún sin terminar</translation>
    </message>
</context>
<context>
    <name>lc::WinCard</name>
    <message>
        <source>Level cleared!</source>
        <translation>¡Nivel superado!</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Aquí</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>En línea</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Save replay…</source>
        <translation>Guardar repetición…</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Kept here, and sent when you log in again.</source>
        <translation>Guardada aquí; se enviará cuando vuelvas a iniciar sesión.</translation>
    </message>
    <message>
        <source>Kept here, and sent when the server can be reached.</source>
        <translation>Guardada aquí; se enviará cuando el servidor responda.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Enviando…</translation>
    </message>
    <message>
        <source>Log in to be ranked online.</source>
        <translation>Inicia sesión para puntuar en línea.</translation>
    </message>
    <message>
        <source>The server has checked your run.</source>
        <translation>El servidor ha comprobado tu partida.</translation>
    </message>
    <message>
        <source>This is an earlier version of the level, so the run is not ranked online.</source>
        <translation>Es una versión anterior del nivel, así que la partida no puntúa en línea.</translation>
    </message>
    <message>
        <source>Par is %1</source>
        <translation>El par es %1</translation>
    </message>
    <message>
        <source>New in your profile: %1</source>
        <translation>Nuevo en tu perfil: %1</translation>
    </message>
    <message>
        <source>This run could not be kept. %1 “Save replay” puts it in a file.</source>
        <translation>No se pudo conservar esta partida. %1 «Guardar repetición» la pone en un archivo.</translation>
    </message>
    <message>
        <source>%1, so this run is kept but not ranked.</source>
        <translation>%1: esta partida se guarda, pero no puntúa.</translation>
    </message>
    <message>
        <source>Your best yet! You are number %1 on this computer.</source>
        <translation>¡Tu nuevo récord! Eres el número %1 en este equipo.</translation>
    </message>
    <message>
        <source>Your earlier best keeps you at number %1 on this computer.</source>
        <translation>Tu récord anterior te mantiene en el puesto %1 en este equipo.</translation>
    </message>
    <message>
        <source>Saving your run…</source>
        <translation>Guardando tu partida…</translation>
    </message>
    <message>
        <source>Your run is kept. %1</source>
        <translation>Tu partida se conserva. %1</translation>
    </message>
    <message>
        <source>Your run is being checked…</source>
        <translation>Se está comprobando tu partida…</translation>
    </message>
    <message>
        <source>You undid a move on a level with hidden bombs, so this run counts as a clear but is not ranked.</source>
        <translation>Deshiciste un paso en un nivel con bombas ocultas, así que cuenta como superado, pero la partida no puntúa.</translation>
    </message>
</context>
<context>
    <name>lc::dungeon::DungeonScene</name>
    <message>
        <source>Somewhere in the dark, a dragon waits.</source>
        <translation>En algún lugar de la oscuridad espera un dragón.</translation>
    </message>
    <message>
        <source>%1 %2 goes there.</source>
        <translation>%1 %2 va hasta allí.</translation>
    </message>
    <message>
        <source>You are badly hurt. A potion or a new level would heal you.</source>
        <translation>Tienes heridas graves. Una poción o un nivel nuevo te curarían.</translation>
    </message>
    <message>
        <source>Move with the arrows or a click. %1 explores, and %2 looks at what you have seen.</source>
        <translation>Muévete con las flechas o con un clic. %1 explora y %2 repasa lo que has visto.</translation>
    </message>
    <message>
        <source>Nothing more can be explored without a fight or a potion. %1 goes through what you have seen.</source>
        <translation>No se puede explorar más sin un combate o una poción. %1 repasa lo que has visto.</translation>
    </message>
    <message>
        <source>Grow strong, find the boss</source>
        <translation>Hazte fuerte, busca al jefe</translation>
    </message>
    <message>
        <source>New dungeon</source>
        <translation>Nueva mazmorra</translation>
    </message>
    <message>
        <source>Enter the dungeon</source>
        <translation>Entrar en la mazmorra</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>¡Victoria!</translation>
    </message>
    <message>
        <source>You spot a trap.</source>
        <translation>Descubres una trampa.</translation>
    </message>
    <message>
        <source>To go on, fight or use a door, a switch or a portal. %1 goes through what you have seen.</source>
        <translation>Para seguir, lucha o usa una puerta, un interruptor o un portal. %1 repasa lo que has visto.</translation>
    </message>
    <message>
        <source>Move with the d-pad or the left stick. %1 explores, and %2 looks at what you have seen.</source>
        <translation>Muévete con la cruceta o la palanca izquierda. %1 explora y %2 repasa lo que has visto.</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Lo básico</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>Llaves y puertas</translation>
    </message>
    <message>
        <source>A key opens one door of its colour and shape, and is used up. Walk into the door to open it.</source>
        <translation>Una llave abre una puerta de su color y forma, y se gasta. Camina hacia la puerta para abrirla.</translation>
    </message>
    <message>
        <source>Switches and portals</source>
        <translation>Interruptores y portales</translation>
    </message>
    <message>
        <source>A switch swaps raised and lowered blocks. A portal leads to its partner, and that leads back.</source>
        <translation>Un interruptor intercambia los bloques subidos y bajados. Un portal lleva a su pareja, y esta trae de vuelta.</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Trampas</translation>
    </message>
    <message>
        <source>One shows when you are next to it, and takes %1 health at every step on it. A walk goes round it.</source>
        <translation>Se ve cuando estás al lado y quita %1 de salud cada vez que la pisas. Al ir con un clic, la rodeas.</translation>
    </message>
    <message>
        <source>Chests</source>
        <translation>Cofres</translation>
    </message>
    <message>
        <source>One holds a weapon or armour, and heals up to %1 at once. It is worth most when you are hurt.</source>
        <translation>Contiene un arma o una armadura y cura hasta %1 al instante. Vale más cuando te falta salud.</translation>
    </message>
    <message>
        <source>Shrines</source>
        <translation>Santuarios</translation>
    </message>
    <message>
        <source>One takes %1 health and adds %2 to every strike. Pay just before a new level heals you.</source>
        <translation>Quita %1 de salud y suma %2 a cada golpe. Paga justo antes de que un nuevo nivel te cure.</translation>
    </message>
    <message>
        <source>Stalkers</source>
        <translation>Acechadores</translation>
    </message>
    <message>
        <source>One wakes when you come within %1 cells, and heads straight for you. Lead it over traps, or behind a wall.</source>
        <translation>Despierta si te acercas a %1 casillas y va directo hacia ti. Llévalo por las trampas o tras un muro.</translation>
    </message>
    <message>
        <source>Next step: left.</source>
        <translation>Siguiente paso: izquierda.</translation>
    </message>
    <message>
        <source>Next step: right.</source>
        <translation>Siguiente paso: derecha.</translation>
    </message>
    <message>
        <source>Next step: up.</source>
        <translation>Siguiente paso: arriba.</translation>
    </message>
    <message>
        <source>Next step: down.</source>
        <translation>Siguiente paso: abajo.</translation>
    </message>
    <message>
        <source>%1 gives a hint.</source>
        <translation>%1 da una pista.</translation>
    </message>
</context>
<context>
    <name>lc::online::Account</name>
    <message>
        <source>Enter a password.</source>
        <translation>Escribe una contraseña.</translation>
    </message>
    <message>
        <source>This password is too long. The server takes up to 72 plain characters.</source>
        <translation>Esta contraseña es demasiado larga. El servidor admite hasta 72 caracteres simples.</translation>
    </message>
    <message>
        <source>Enter the code from the email.</source>
        <translation>Escribe el código del correo.</translation>
    </message>
    <message>
        <source>Enter an email address, such as name@example.com.</source>
        <translation>Escribe una dirección de correo, como nombre@example.com.</translation>
    </message>
    <message numerus="yes">
        <source>A username has 1 to %n character(s).</source>
        <translation>
            <numerusform>Un nombre de usuario tiene de 1 a %n carácter.</numerusform>
            <numerusform>Un nombre de usuario tiene de 1 a %n caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>The username “%1” is taken.</source>
        <translation>El nombre de usuario «%1» ya está en uso.</translation>
    </message>
    <message>
        <source>You are logged out, but your sign-in is still in the keyring. %1</source>
        <translation>Has cerrado la sesión, pero tu acceso sigue en el llavero. %1</translation>
    </message>
    <message>
        <source>The password is wrong.</source>
        <translation>La contraseña es incorrecta.</translation>
    </message>
    <message>
        <source>Registering was interrupted before your password was saved. Reset the password to finish.</source>
        <translation>El registro se interrumpió antes de guardar tu contraseña. Restablece la contraseña para terminar.</translation>
    </message>
</context>
<context>
    <name>lc::online::Checks</name>
    <message>
        <source>This server cannot check anything until its operator deploys the function verify-runs.</source>
        <translation>Este servidor no puede comprobar nada hasta que su operador despliegue la función verify-runs.</translation>
    </message>
    <message>
        <source>The server’s checker does not answer. If that lasts, its operator must deploy verify-runs again.</source>
        <translation>El comprobador del servidor no responde. Si sigue así, su operador debe volver a desplegar verify-runs.</translation>
    </message>
    <message>
        <source>The server no longer has it.</source>
        <translation>Ya no está en el servidor.</translation>
    </message>
    <message>
        <source>This needs newer rules than the server has. Its operator must deploy verify-runs again.</source>
        <translation>Esto necesita reglas más nuevas que las del servidor. Su operador debe volver a desplegar verify-runs.</translation>
    </message>
</context>
<context>
    <name>lc::online::LevelTransfers</name>
    <message>
        <source>“%1” is not a level of your own.</source>
        <translation>«%1» no es un nivel tuyo.</translation>
    </message>
    <message>
        <source>“%1” cannot be published yet. %2</source>
        <translation>Aún no se puede publicar «%1». %2</translation>
    </message>
    <message>
        <source>Win “%1” once, in a play-test if you like, before publishing it.</source>
        <translation>Gana «%1» una vez, aunque sea en una prueba, antes de publicarlo.</translation>
    </message>
    <message>
        <source>The level is no longer on the server. Publish it again to make a new one.</source>
        <translation>El nivel ya no está en el servidor. Vuelve a publicarlo para crear uno nuevo.</translation>
    </message>
    <message>
        <source>The level is published, but the library could not note it. %1</source>
        <translation>El nivel está publicado, pero la biblioteca no pudo anotarlo. %1</translation>
    </message>
    <message>
        <source>Your account has not published this level.</source>
        <translation>Tu cuenta no ha publicado este nivel.</translation>
    </message>
    <message>
        <source>The draft is saved, but the library could not note it. %1</source>
        <translation>El borrador está guardado, pero la biblioteca no pudo anotarlo. %1</translation>
    </message>
    <message>
        <source>“%1” had been changed on another computer. Your account now has both versions.</source>
        <translation>«%1» se había cambiado en otro equipo. Tu cuenta tiene ahora ambas versiones.</translation>
    </message>
</context>
<context>
    <name>lc::online::Outbox</name>
    <message>
        <source>Log in to send them.</source>
        <translation>Inicia sesión para enviarlas.</translation>
    </message>
    <message>
        <source>Your run is being checked…</source>
        <translation>Se está comprobando tu partida…</translation>
    </message>
    <message>
        <source>Your last run is not ranked. %1</source>
        <translation>Tu última partida no puntúa. %1</translation>
    </message>
</context>
<context>
    <name>lc::platformer::PlatformerScene</name>
    <message numerus="yes">
        <source>Higher jumps for %n more second(s).</source>
        <translation>
            <numerusform>Saltos más altos durante %n segundo más.</numerusform>
            <numerusform>Saltos más altos durante %n segundos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run and jump</source>
        <translation>Corre y salta</translation>
    </message>
    <message>
        <source>Run with the left and right arrows or %1 and %2. Jump with the up arrow, %3 or %4. The down arrow or %5 looks below you.</source>
        <translation>Corre con las flechas izquierda y derecha o %1 y %2. Salta con la flecha arriba, %3 o %4. La flecha abajo o %5 mira debajo de ti.</translation>
    </message>
    <message>
        <source>Jump again in the air</source>
        <translation>Vuelve a saltar en el aire</translation>
    </message>
    <message>
        <source>Reach the goal</source>
        <translation>Llega a la meta</translation>
    </message>
    <message>
        <source>Keep off the lava</source>
        <translation>Evita la lava</translation>
    </message>
    <message>
        <source>Its arrows show which way it moves. A monster is as deadly, unless you land on its head.</source>
        <translation>Sus flechas indican hacia dónde se mueve. Un monstruo es igual de mortal, salvo que caigas sobre su cabeza.</translation>
    </message>
    <message>
        <source>Pick things up</source>
        <translation>Recoge cosas</translation>
    </message>
    <message>
        <source>Coins and protein score. A dumbbell lifts your jumps by a quarter for 8 seconds. Badges stay in your profile.</source>
        <translation>Las monedas y la proteína dan puntos. Una mancuerna eleva tus saltos un cuarto durante 8 segundos. Las insignias quedan en tu perfil.</translation>
    </message>
    <message>
        <source>Be quick</source>
        <translation>Date prisa</translation>
    </message>
    <message>
        <source>You start with 1,000 points, and a second costs 2. The clock starts with your first move.</source>
        <translation>Empiezas con 1000 puntos, y un segundo cuesta 2. El reloj arranca con tu primer movimiento.</translation>
    </message>
    <message>
        <source>Run, jump, jump again</source>
        <translation>Corre, salta y salta más</translation>
    </message>
    <message>
        <source>Run with the d-pad or the left stick, and jump with %1. Down looks below you.</source>
        <translation>Corre con la cruceta o la palanca izquierda y salta con %1. Pulsa abajo para mirar debajo de ti.</translation>
    </message>
    <message>
        <source>In an athletic level you have three jumps, each higher than the last. Hold jump for the full height. Moving platforms carry you.</source>
        <translation>En un nivel atlético tienes tres saltos, cada uno más alto que el anterior. Mantén pulsado el salto para llegar a lo más alto. Las plataformas móviles te llevan.</translation>
    </message>
    <message>
        <source>Get to the flag or the gateway. A padlock on it opens once you have collected everything. With neither, collecting everything wins.</source>
        <translation>Llega a la bandera o al pórtico. Si tiene candado, se abre cuando lo has recogido todo. Si no hay ninguno, ganas al recogerlo todo.</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Lo básico</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>Moverse</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>Obstáculos</translation>
    </message>
    <message>
        <source>Ladders</source>
        <translation>Escaleras</translation>
    </message>
    <message>
        <source>At a ladder, push up or down to climb. %1 jumps off.</source>
        <translation>En una escalera, pulsa arriba o abajo para trepar. Con %1 saltas de ella.</translation>
    </message>
    <message>
        <source>At a ladder, the up arrow or %1 climbs instead of jumping, and the down arrow or %2 climbs down. %3 jumps off.</source>
        <translation>En una escalera, la flecha arriba o %1 sube en vez de saltar, y la flecha abajo o %2 baja. Con %3 saltas.</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>Muelles</translation>
    </message>
    <message>
        <source>Land on one to be thrown over 9 tiles up.</source>
        <translation>Cae sobre uno y te lanzará más de 9 casillas hacia arriba.</translation>
    </message>
    <message>
        <source>Ledges</source>
        <translation>Repisas</translation>
    </message>
    <message>
        <source>Jump up through one, and stand on top.</source>
        <translation>Atraviésalas de un salto desde abajo y quédate encima.</translation>
    </message>
    <message>
        <source>Belts and ice</source>
        <translation>Cintas y hielo</translation>
    </message>
    <message>
        <source>A belt carries you, and ice lets you gather speed. A jump from either keeps that speed.</source>
        <translation>Una cinta te lleva, y en el hielo tomas impulso. Al saltar desde ellos conservas la velocidad.</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portales</translation>
    </message>
    <message>
        <source>You come out of the one with the same number, as fast as you went in.</source>
        <translation>Sales por el que tiene el mismo número, a la velocidad con la que entraste.</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>Puntos de control</translation>
    </message>
    <message>
        <source>A death takes you back to the raised flag, with what you had there. The clock runs on.</source>
        <translation>Al morir vuelves al banderín izado, con lo que tenías allí. El reloj sigue corriendo.</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>Llaves y puertas</translation>
    </message>
    <message>
        <source>A key opens one door of its colour and shape, and is used up.</source>
        <translation>Una llave abre una puerta de su color y su forma, y se gasta.</translation>
    </message>
    <message>
        <source>Switches and blocks</source>
        <translation>Interruptores y bloques</translation>
    </message>
    <message>
        <source>Solid and open blocks change over each time that you, a walker or a shot enters a switch.</source>
        <translation>Los bloques sólidos y los abiertos se alternan cada vez que tú, un caminante o un proyectil toca un interruptor.</translation>
    </message>
    <message>
        <source>Crumbling blocks</source>
        <translation>Bloques frágiles</translation>
    </message>
    <message>
        <source>They fall half a second after you step on them, and are back 3 seconds later.</source>
        <translation>Caen medio segundo después de pisarlos y vuelven 3 segundos más tarde.</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Pinchos</translation>
    </message>
    <message>
        <source>They kill from every side.</source>
        <translation>Matan por cualquier lado.</translation>
    </message>
    <message>
        <source>Walkers and flyers</source>
        <translation>Caminantes y voladores</translation>
    </message>
    <message>
        <source>Land on one to bounce, and hold jump to bounce higher. Any other touch kills.</source>
        <translation>Cae sobre uno para rebotar, y mantén el salto para subir más. Cualquier otro contacto mata.</translation>
    </message>
    <message>
        <source>Cannons</source>
        <translation>Cañones</translation>
    </message>
    <message>
        <source>They glow, and fire every 2 seconds. You can bounce on a shot as on an enemy.</source>
        <translation>Se encienden y disparan cada 2 segundos. Puedes rebotar en un proyectil como en un enemigo.</translation>
    </message>
    <message>
        <source>%1 Back to the checkpoint.</source>
        <translation>%1 Vuelves al punto de control.</translation>
    </message>
    <message>
        <source>%1 gives a hint.</source>
        <translation>%1 da una pista.</translation>
    </message>
    <message>
        <source>Time stands still until you move or press %1.</source>
        <translation>El tiempo se detiene hasta que te muevas o pulses %1.</translation>
    </message>
</context>
<context>
    <name>lc::puzzle::PuzzleScene</name>
    <message>
        <source>Reach the exit</source>
        <translation>Llega a la salida</translation>
    </message>
    <message>
        <source>Move with the arrows or %1 %2 %3 %4, or drag the hero from cell to cell.</source>
        <translation>Muévete con las flechas o %1 %2 %3 %4, o arrastra al héroe de casilla en casilla.</translation>
    </message>
    <message>
        <source>Remember the bombs</source>
        <translation>Recuerda las bombas</translation>
    </message>
    <message>
        <source>They show during the countdown, then fade and stay deadly. %1 skips the countdown.</source>
        <translation>Se ven durante la cuenta atrás; luego se ocultan y siguen siendo mortales. %1 salta la cuenta atrás.</translation>
    </message>
    <message>
        <source>Time the dangers</source>
        <translation>Calcula los peligros</translation>
    </message>
    <message>
        <source>Monsters, saws and fire patrol in a line. Wait for a gap: waiting is cheap. %1 gives a hint.</source>
        <translation>Monstruos, sierras y fuego patrullan en línea. Espera un hueco: esperar cuesta poco. %1 da una pista.</translation>
    </message>
    <message>
        <source>Jump through vents</source>
        <translation>Salta por los conductos</translation>
    </message>
    <message>
        <source>On a vent, click another or press its number. A jump costs no move.</source>
        <translation>Sobre un conducto, haz clic en otro o pulsa su número. Un salto no cuesta ningún paso.</translation>
    </message>
    <message>
        <source>Weigh the coins</source>
        <translation>Sopesa las monedas</translation>
    </message>
    <message>
        <source>Go for gold</source>
        <translation>Ve a por el oro</translation>
    </message>
    <message>
        <source>Par is the solver’s best run at a person’s pace. Any win is bronze; come close to par for silver or gold.</source>
        <translation>El par es la mejor partida del solucionador a ritmo humano. Toda victoria es bronce; acércate al par para la plata o el oro.</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Lo básico</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Da marcha atrás</translation>
    </message>
    <message>
        <source>%1 undoes a move, also a fatal one, and rewinds while you hold it. %2 redoes.</source>
        <translation>%1 deshace un paso, incluso uno mortal, y rebobina si lo mantienes. %2 lo rehace.</translation>
    </message>
    <message>
        <source>With undo, such a level is cleared but not ranked.</source>
        <translation>Si deshaces, el nivel se supera, pero no puntúa.</translation>
    </message>
    <message>
        <source>You start with 1,000 points. A coin adds 100 and a target 500. A move costs 5 and a second 2.</source>
        <translation>Empiezas con 1000 puntos. Una moneda suma 100 y un objetivo, 500. Un paso cuesta 5 y un segundo, 2.</translation>
    </message>
    <message>
        <source>Crates and targets</source>
        <translation>Cajas y objetivos</translation>
    </message>
    <message>
        <source>Push one crate at a time. A crate on every target opens the exit, or wins if there is none.</source>
        <translation>Empuja las cajas de una en una. Una en cada objetivo abre la salida, o gana si no la hay.</translation>
    </message>
    <message>
        <source>Pits and cracks</source>
        <translation>Fosos y grietas</translation>
    </message>
    <message>
        <source>A crate fills a pit. Cracked floor becomes a pit when you step off it.</source>
        <translation>Una caja rellena un foso. El suelo agrietado se vuelve un foso cuando lo dejas.</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>Llaves y puertas</translation>
    </message>
    <message>
        <source>A key opens one door of its colour. Coin doors open when you have every coin.</source>
        <translation>Una llave abre una puerta de su color. Las puertas de monedas se abren cuando las tienes todas.</translation>
    </message>
    <message>
        <source>Plates and switches</source>
        <translation>Placas e interruptores</translation>
    </message>
    <message>
        <source>Gates are open while something is on a plate. A switch swaps raised and lowered blocks.</source>
        <translation>Las verjas están abiertas mientras haya algo en una placa. Un interruptor sube y baja los bloques.</translation>
    </message>
    <message>
        <source>Ice and belts</source>
        <translation>Hielo y cintas</translation>
    </message>
    <message>
        <source>You and crates slide on over ice, and go the way a belt runs. A whole slide is one move.</source>
        <translation>Las cajas y tú se deslizan por el hielo y siguen las cintas. Todo un deslizamiento es un solo paso.</translation>
    </message>
    <message>
        <source>Lasers</source>
        <translation>Láseres</translation>
    </message>
    <message>
        <source>A beam kills you. Put a crate in its way, or let a danger block it.</source>
        <translation>Un rayo te mata. Pon una caja en medio, o deja que lo tape un peligro.</translation>
    </message>
    <message>
        <source>Chasers</source>
        <translation>Perseguidores</translation>
    </message>
    <message>
        <source>They wake with your first move and head straight for you, so a wall can trap them.</source>
        <translation>Despiertan con tu primer paso y van directos a por ti, así que un muro puede atraparlos.</translation>
    </message>
    <message>
        <source>Time stands still until you move. %1 lets it run.</source>
        <translation>El tiempo está parado hasta que te muevas. %1 lo pone en marcha.</translation>
    </message>
    <message>
        <source>You undid a move among hidden bombs, so this run is not ranked.</source>
        <translation>Deshiciste un paso entre bombas ocultas, así que esta partida no puntúa.</translation>
    </message>
    <message>
        <source>Push, slide, dodge, escape</source>
        <translation>Empuja, resbala, esquiva</translation>
    </message>
    <message>
        <source>Move with the d-pad or the left stick.</source>
        <translation>Muévete con la cruceta o la palanca izquierda.</translation>
    </message>
    <message>
        <source>On a vent, %1 chooses another and %2 jumps there. A jump costs no move.</source>
        <translation>En un conducto, %1 elige otro y %2 salta allí. Saltar no cuesta ningún paso.</translation>
    </message>
</context>
<context>
    <name>lc::race::CarvingScreen</name>
    <message>
        <source>Follow the carver closely</source>
        <translation>Seguir de cerca al topo</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Finish at once</source>
        <translation>Terminar ya</translation>
    </message>
    <message>
        <source>Open as a puzzle</source>
        <translation>Abrir como puzle</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Taller</translation>
    </message>
    <message>
        <source>Watch a maze being carved.</source>
        <translation>Mira cómo se excava un laberinto.</translation>
    </message>
    <message>
        <source>From %1 to %2 cells a side.</source>
        <translation>De %1 a %2 casillas por lado.</translation>
    </message>
    <message>
        <source>The same size and seed always give the same maze.</source>
        <translation>El mismo tamaño y la misma semilla dan siempre el mismo laberinto.</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>The time that each step takes.</source>
        <translation>El tiempo que dura cada paso.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Espera</translation>
    </message>
    <message>
        <source>New maze</source>
        <translation>Nuevo laberinto</translation>
    </message>
    <message>
        <source>Run this maze</source>
        <translation>Recorrerlo</translation>
    </message>
    <message>
        <source>The mole digs into a neighbouring cell that it has not seen, chosen at random. Where there is none, it backs up along its beads. That leaves exactly one way between any two cells.</source>
        <translation>El topo excava hacia una casilla vecina que no ha visto, elegida al azar. Si no hay ninguna, retrocede siguiendo sus cuentas. Así queda un solo camino entre dos casillas cualesquiera.</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Puzzles go up to size %1</source>
        <translation>Los puzles llegan al tamaño %1</translation>
    </message>
    <message>
        <source>Cells carved</source>
        <translation>Casillas excavadas</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Rastro</translation>
    </message>
    <message>
        <source>The maze is whole. Run it, or open it as a puzzle.</source>
        <translation>El laberinto está completo. Recórrelo o ábrelo como puzle.</translation>
    </message>
    <message>
        <source>The carver is in column %1, row %2.</source>
        <translation>El topo está en la columna %1, fila %2.</translation>
    </message>
    <message>
        <source>By seed</source>
        <translation>Según la semilla</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Recreativa</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
</context>
<context>
    <name>lc::race::JoinScreen</name>
    <message>
        <source>Join a race</source>
        <translation>Unirse a una carrera</translation>
    </message>
    <message>
        <source>No account is needed.</source>
        <translation>No hace falta cuenta.</translation>
    </message>
    <message>
        <source>The host finds the invitation in their lobby.</source>
        <translation>El anfitrión tiene la invitación en su sala de espera.</translation>
    </message>
    <message>
        <source>Paste it here: ws://…</source>
        <translation>Pégala aquí: ws://…</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Invitación</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Give a name for the others to see.</source>
        <translation>Pon un nombre para que lo vean los demás.</translation>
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
        <translation>Pulsa en cualquier parte del laberinto y arrastra para correr.</translation>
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
        <translation>Laberinto</translation>
    </message>
</context>
<context>
    <name>lc::race::RaceController</name>
    <message>
        <source>Reach the flag</source>
        <translation>Llega a la bandera</translation>
    </message>
    <message>
        <source>It is in the bottom right corner, and exactly one way leads there.</source>
        <translation>Está en la esquina inferior derecha, y un solo camino lleva hasta ella.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Corre</translation>
    </message>
    <message>
        <source>Use the arrows or %1 %2 %3 %4, or drag the joystick. You slide along walls.</source>
        <translation>Usa las flechas o %1 %2 %3 %4, o arrastra el joystick. Te deslizas por los muros.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>Each maze is larger than the last. Your level and best times are kept.</source>
        <translation>Cada laberinto es mayor que el anterior. Se guardan tu nivel y tus mejores tiempos.</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Taller</translation>
    </message>
    <message>
        <source>Watch a maze being dug, step by step. Then run it, or edit it as a puzzle.</source>
        <translation>Mira cómo se excava un laberinto paso a paso. Luego recórrelo o edítalo como puzle.</translation>
    </message>
    <message>
        <source>Invite others</source>
        <translation>Invita a otros</translation>
    </message>
    <message>
        <source>Host a race and pass the invitation on. Nobody needs an account.</source>
        <translation>Crea una carrera y pasa la invitación. Nadie necesita cuenta.</translation>
    </message>
    <message>
        <source>Be first</source>
        <translation>Llega primero</translation>
    </message>
    <message>
        <source>Runners pass through each other. The first one home wins the round.</source>
        <translation>Los corredores se atraviesan. Quien llega antes gana la ronda.</translation>
    </message>
    <message>
        <source>You are still in this race. Leave it first.</source>
        <translation>Sigues en esta carrera. Sal de ella primero.</translation>
    </message>
    <message>
        <source>Alone, or with up to 50</source>
        <translation>A solas o hasta con 50</translation>
    </message>
    <message>
        <source>Make a maze</source>
        <translation>Crear un laberinto</translation>
    </message>
    <message>
        <source>Use the left stick or the d-pad. You slide along walls.</source>
        <translation>Usa la palanca izquierda o la cruceta. Te deslizas por las paredes.</translation>
    </message>
    <message>
        <source>This replay does not hold its maze.</source>
        <translation>Esta repetición no contiene su laberinto.</translation>
    </message>
</context>
<context>
    <name>lc::race::RaceMenu</name>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Taller</translation>
    </message>
    <message>
        <source>Host a race</source>
        <translation>Crear una carrera</translation>
    </message>
    <message>
        <source>Join a race</source>
        <translation>Unirse a una carrera</translation>
    </message>
    <message>
        <source>Watch a maze grow step by step, then run it.</source>
        <translation>Mira crecer un laberinto paso a paso y luego recórrelo.</translation>
    </message>
    <message>
        <source>Invite up to 49 others. The first to the flag wins.</source>
        <translation>Invita hasta a 49 más. Gana quien llegue antes a la bandera.</translation>
    </message>
    <message>
        <source>Best on level %L1: %2</source>
        <translation>Récord en el nivel %L1: %2</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Nivel %L1</translation>
    </message>
    <message>
        <source>Each maze is larger than the last. How far can you get?</source>
        <translation>Cada laberinto es mayor que el anterior. ¿Hasta dónde llegarás?</translation>
    </message>
    <message>
        <source>Paste an invitation. No account is needed.</source>
        <translation>Pega una invitación. No hace falta cuenta.</translation>
    </message>
</context>
<context>
    <name>lc::race::RoomPanel</name>
    <message>
        <source>Copy the invitation</source>
        <translation>Copiar la invitación</translation>
    </message>
    <message>
        <source>Open to my network</source>
        <translation>Abrir a mi red</translation>
    </message>
    <message>
        <source>Start the race</source>
        <translation>Empezar la carrera</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Invitación</translation>
    </message>
    <message>
        <source>Next maze’s size</source>
        <translation>Próximo tamaño</translation>
    </message>
    <message>
        <source>For now, only this computer can join.</source>
        <translation>Por ahora solo puede unirse este equipo.</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Este equipo no está en ninguna red.</translation>
    </message>
    <message>
        <source>Anyone on your network who has the invitation can join.</source>
        <translation>Puede unirse cualquiera de tu red que tenga la invitación.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiada</translation>
    </message>
</context>
<context>
    <name>lc::race::RoomScreen</name>
    <message>
        <source>Invitation and next maze</source>
        <translation>Invitación y próximo laberinto</translation>
    </message>
    <message>
        <source>End the race?</source>
        <translation>¿Terminar la carrera?</translation>
    </message>
    <message>
        <source>Leave the race?</source>
        <translation>¿Dejar la carrera?</translation>
    </message>
    <message numerus="yes">
        <source>You are the host, so leaving ends it for %n guest(s).</source>
        <translation>
            <numerusform>Eres el anfitrión: si te vas, termina para %n invitado.</numerusform>
            <numerusform>Eres el anfitrión: si te vas, termina para %n invitados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your wins in this room will not be kept.</source>
        <translation>Tus victorias en esta sala no se conservarán.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Quedarse</translation>
    </message>
    <message>
        <source>End the race</source>
        <translation>Terminar la carrera</translation>
    </message>
    <message>
        <source>Leave the race</source>
        <translation>Dejar la carrera</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconectando…</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Entrando…</translation>
    </message>
    <message>
        <source>Your place and your wins are kept for you.</source>
        <translation>Se te guardan el puesto y las victorias.</translation>
    </message>
    <message>
        <source>The connection dropped. Reconnecting…</source>
        <translation>Se cortó la conexión. Reconectando…</translation>
    </message>
    <message>
        <source>Joining the race…</source>
        <translation>Entrando en la carrera…</translation>
    </message>
    <message>
        <source>These are the last standings.</source>
        <translation>Estas son las últimas posiciones.</translation>
    </message>
    <message>
        <source>The room is full</source>
        <translation>La sala está llena</translation>
    </message>
    <message>
        <source>The race is over</source>
        <translation>La carrera ha terminado</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Could not join</source>
        <translation>No se pudo entrar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronda %L1</translation>
    </message>
    <message>
        <source>The first to the flag wins.</source>
        <translation>Gana quien llegue antes a la bandera.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>In the room</source>
        <translation>En la sala</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Sala de espera</translation>
    </message>
    <message>
        <source>You are the host.</source>
        <translation>Eres el anfitrión.</translation>
    </message>
    <message>
        <source>Runners</source>
        <translation>Corredores</translation>
    </message>
    <message>
        <source>Send the invitation to your friends, and start when they are here.</source>
        <translation>Envía la invitación a tus amigos y empieza cuando estén aquí.</translation>
    </message>
    <message>
        <source>Waiting for %1 to start the race.</source>
        <translation>Esperando a que %1 empiece la carrera.</translation>
    </message>
    <message>
        <source>Waiting for the host.</source>
        <translation>Esperando al anfitrión.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>¡Ya!</translation>
    </message>
    <message numerus="yes">
        <source>The round ends in %n second(s).</source>
        <translation>
            <numerusform>La ronda termina en %n segundo.</numerusform>
            <numerusform>La ronda termina en %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message numerus="yes">
        <source>At the flag in %1. The next maze comes in %n second(s).</source>
        <translation>
            <numerusform>En la bandera en %1. El próximo laberinto llega en %n segundo.</numerusform>
            <numerusform>En la bandera en %1. El próximo laberinto llega en %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message>
        <source>Nobody reached the flag.</source>
        <translation>Nadie llegó a la bandera.</translation>
    </message>
</context>
<context>
    <name>lc::race::RunningScreen</name>
    <message>
        <source>Run to the flag with the arrows or %1 %2 %3 %4, or drag the joystick.</source>
        <translation>Corre a la bandera con las flechas o %1 %2 %3 %4, o arrastra el joystick.</translation>
    </message>
    <message>
        <source>Run to the flag with the left stick or the d-pad.</source>
        <translation>Corre hasta la bandera con la palanca izquierda o la cruceta.</translation>
    </message>
</context>
<context>
    <name>lc::race::SoloScreen</name>
    <message>
        <source>Previous level (Page Up)</source>
        <translation>Nivel anterior (Re Pág)</translation>
    </message>
    <message>
        <source>Next level (Page Down)</source>
        <translation>Nivel siguiente (Av Pág)</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Endless: level %L1</source>
        <translation>Sin fin: nivel %L1</translation>
    </message>
    <message>
        <source>Your maze</source>
        <translation>Tu laberinto</translation>
    </message>
    <message>
        <source>%1 × %1, seed %2</source>
        <translation>%1 × %1, semilla %2</translation>
    </message>
    <message>
        <source>The beads lead back to the start. Lighter ground is where you have been.</source>
        <translation>Las cuentas llevan de vuelta al inicio. El suelo más claro es por donde has pasado.</translation>
    </message>
    <message>
        <source>You reached the flag in %1.</source>
        <translation>Llegaste a la bandera en %1.</translation>
    </message>
    <message>
        <source>Level %L1 is cleared.</source>
        <translation>Nivel %L1 superado.</translation>
    </message>
    <message>
        <source>The maze is cleared.</source>
        <translation>Laberinto superado.</translation>
    </message>
    <message>
        <source>A new best time! It was %1.</source>
        <translation>¡Nuevo récord! El anterior era %1.</translation>
    </message>
    <message>
        <source>Your best time is %1.</source>
        <translation>Tu mejor tiempo es %1.</translation>
    </message>
    <message>
        <source>Gold, for %1 or less.</source>
        <translation>Oro, por %1 o menos.</translation>
    </message>
    <message>
        <source>Silver. Gold takes %1.</source>
        <translation>Plata. El oro pide %1.</translation>
    </message>
    <message>
        <source>Bronze. Silver takes %1.</source>
        <translation>Bronce. La plata pide %1.</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Run it again</source>
        <translation>Correr otra vez</translation>
    </message>
    <message>
        <source>Leave the maze</source>
        <translation>Salir del laberinto</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Save as animated GIF…</source>
        <translation>Guardar como GIF animado…</translation>
    </message>
    <message>
        <source>The ghost</source>
        <translation>El fantasma</translation>
    </message>
    <message>
        <source>%1 reached the flag in %2. Set off to race that run.</source>
        <translation>%1 llegó a la bandera en %2. Sal para competir con esa partida.</translation>
    </message>
    <message>
        <source>%1 did not reach the flag. Set off to race that run.</source>
        <translation>%1 no llegó a la bandera. Sal para competir con esa partida.</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Share this maze</source>
        <translation>Compartir este laberinto</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>lc::race::Standings</name>
    <message>
        <source>Standings</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (tú)</translation>
    </message>
    <message>
        <source>%1 (away)</source>
        <translation>%1 (ausente)</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Paint a level, see it proved winnable, and play it.</source>
        <translation>Pinta un nivel, comprueba que se puede ganar y juégalo.</translation>
    </message>
    <message>
        <source>Plays the file at once.</source>
        <translation>Juega el archivo de inmediato.</translation>
    </message>
    <message>
        <source>A level, pack, replay, levelcrafter:// link or race invitation to open.</source>
        <translation>Un nivel, paquete, repetición, enlace levelcrafter:// o invitación a una carrera que abrir.</translation>
    </message>
</context>
</TS>
